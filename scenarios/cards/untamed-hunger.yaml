name: Untamed Hunger gives +2/+1 and menace
players:
  A:
    battlefield: [3 Swamp, Bear Cub]
    hand: [Untamed Hunger]
  B: {}
steps:
  - { by: A, cast: Untamed Hunger, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { power: 4, toughness: 3, has: [menace] }
