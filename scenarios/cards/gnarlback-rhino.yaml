name: Gnarlback Rhino draws only for your spells that target it
players:
  A:
    battlefield: [6 Forest, Walking Corpse]
    hand: [Gnarlback Rhino, 2 Giant Growth]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Gnarlback Rhino }
  - resolve: all
  - { by: A, cast: Giant Growth, targets: [Walking Corpse] }
  - resolve: all
  - { by: B, cast: Shock, targets: [Gnarlback Rhino] }
  - resolve: all
  - expect:
      A: { hand: 1 }
  - { by: A, cast: Giant Growth, targets: [Gnarlback Rhino] }
  - resolve: all
  - expect:
      A: { hand: [Plains] }
