name: Sower of Chaos keeps a creature from blocking this turn
players:
  A:
    battlefield: [7 Mountain, Bear Cub]
    hand: [Sower of Chaos]
  B:
    battlefield: [Walking Corpse, Centaur Courser]
steps:
  - { by: A, cast: Sower of Chaos }
  - resolve: all
  - { by: A, activate: Sower of Chaos, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, attack: { Bear Cub: B } }
  - refuse: { by: B, block: { Walking Corpse: Bear Cub } }
  - { by: B, block: { Centaur Courser: Bear Cub } }
  - expect:
      Centaur Courser: { blocking: [Bear Cub] }
