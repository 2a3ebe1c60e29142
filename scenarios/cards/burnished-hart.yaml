name: Burnished Hart finds two basic lands
players:
  A:
    battlefield: [6 Plains]
    hand: [Burnished Hart]
    library: [Forest, Island, Shock]
  B: {}
steps:
  - { by: A, cast: Burnished Hart }
  - resolve: all
  - { by: A, activate: Burnished Hart }
  - resolve: all
  - { by: A, answer: [Forest, Island] }
  - expect:
      Forest: { zone: battlefield, tapped: true }
      Island: { zone: battlefield, tapped: true }
      Burnished Hart: { zone: graveyard }
