name: Cryptic Caves draws only with five lands
players:
  A:
    battlefield: [3 Forest]
    hand: [Cryptic Caves]
  B: {}
steps:
  - { by: A, play: Cryptic Caves }
  - refuse: { by: A, activate: Cryptic Caves, ability: 2 }
  - { by: A, activate: Cryptic Caves }
  - expect:
      A: { pool: [colorless] }
  - advance: { step: main1, active: A }
  - { by: A, play: Plains }
  - { by: A, activate: Cryptic Caves, ability: 2 }
  - resolve: all
  - expect:
      A: { hand: 1 }
      Cryptic Caves: { zone: graveyard }
