name: Heraldic Banner strengthens and makes the chosen colour
players:
  A:
    battlefield: [3 Plains, Walking Corpse, Centaur Courser]
    hand: [Heraldic Banner]
  B: {}
steps:
  - { by: A, cast: Heraldic Banner }
  - resolve: all
  - { by: A, answer: black }
  - { by: A, activate: Heraldic Banner }
  - expect:
      A: { pool: [black] }
      Walking Corpse: { power: 3, toughness: 2 }
      Centaur Courser: { power: 3, toughness: 3 }
