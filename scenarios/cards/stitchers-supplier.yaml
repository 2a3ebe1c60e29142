name: Stitcher's Supplier mills its controller for three on entering and again on dying
players:
  A:
    battlefield: [Swamp]
    hand: [{ card: Stitcher's Supplier, as: supplier }]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: supplier }
  - resolve: all
  - expect:
      A: { graveyard: [3 Plains] }
  - { by: B, cast: Shock, targets: [supplier] }
  - resolve: all
  - expect:
      A: { graveyard: [6 Plains, Stitcher's Supplier] }
      B: { library: 20 }
