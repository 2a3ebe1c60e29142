name: Snakeskin Veil leaves a counter, and gives hexproof for the turn
players:
  A:
    battlefield: [Forest, Bear Cub]
    hand: [Snakeskin Veil]
  B:
    battlefield: [3 Swamp, Walking Corpse]
    hand: [Murder]
steps:
  - { by: B, cast: Murder, targets: [Bear Cub] }
  - refuse: { by: A, cast: Snakeskin Veil, targets: [Walking Corpse] }
  - { by: A, cast: Snakeskin Veil, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield, counters: { "+1/+1": 1 }, has: [hexproof] }
  - advance: upkeep
  - expect:
      Bear Cub: { power: 3, lacks: [hexproof] }
