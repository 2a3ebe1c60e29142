name: Essence Scatter counters an artifact creature spell but not another artifact
players:
  A:
    battlefield: [4 Mountain]
    hand: [Millstone, { card: Field Creeper, as: creeper }]
  B:
    battlefield: [2 Island]
    hand: [Essence Scatter]
steps:
  - { by: A, cast: Millstone }
  - refuse: { by: B, cast: Essence Scatter, targets: [Millstone] }
  - resolve: all
  - { by: A, cast: creeper }
  - { by: B, cast: Essence Scatter, targets: [creeper] }
  - resolve: all
  - expect:
      creeper: { zone: graveyard }
