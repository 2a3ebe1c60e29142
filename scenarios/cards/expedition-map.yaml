name: Expedition Map finds any land
players:
  A:
    battlefield: [3 Plains]
    hand: [Expedition Map]
    library: [Shock, Cryptic Caves]
  B: {}
steps:
  - { by: A, cast: Expedition Map }
  - resolve: all
  - { by: A, activate: Expedition Map }
  - resolve: all
  - { by: A, answer: [Cryptic Caves] }
  - expect:
      A: { hand: [Cryptic Caves] }
      Expedition Map: { zone: graveyard }
