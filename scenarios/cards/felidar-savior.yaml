name: Felidar Savior puts counters on two others
players:
  A:
    battlefield: [4 Plains, Walking Corpse, Centaur Courser]
    hand: [Felidar Savior]
  B: {}
steps:
  - { by: A, cast: Felidar Savior }
  - resolve: all
  - refuse: { by: A, answer: [Felidar Savior] }
  - { by: A, answer: [Walking Corpse, Centaur Courser] }
  - expect:
      Walking Corpse: { counters: { "+1/+1": 1 } }
      Centaur Courser: { counters: { "+1/+1": 1 } }
