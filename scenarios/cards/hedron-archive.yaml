name: Hedron Archive makes two mana, or is sacrificed for two cards
players:
  A:
    battlefield: [4 Plains]
    hand: [Hedron Archive]
  B: {}
steps:
  - { by: A, cast: Hedron Archive }
  - resolve: all
  - { by: A, activate: Hedron Archive }
  - expect:
      A: { pool: [2 colorless] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Hedron Archive, ability: 2 }
  - resolve: all
  - expect:
      A: { hand: 3 }
      Hedron Archive: { zone: graveyard }
