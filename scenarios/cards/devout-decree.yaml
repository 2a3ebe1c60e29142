name: Devout Decree exiles a black or red creature and scries
players:
  A:
    battlefield: [2 Plains]
    hand: [Devout Decree]
    library: [Shock, Island]
  B:
    battlefield: [Walking Corpse, Centaur Courser]
steps:
  - refuse: { by: A, cast: Devout Decree, targets: [Centaur Courser] }
  - { by: A, cast: Devout Decree, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      Walking Corpse: { zone: exile }
      A: { library: [Island, Shock] }
