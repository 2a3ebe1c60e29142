name: Undying Malice returns the creature once, tapped, with a counter, to its owner
players:
  A:
    battlefield: [7 Swamp, { card: Bear Cub, owner: B }]
    hand: [Undying Malice, 2 Murder]
  B: {}
steps:
  - { by: A, cast: Undying Malice, targets: [Bear Cub] }
  - resolve: all
  - { by: A, cast: Murder, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield, controller: B, tapped: true, counters: { "+1/+1": 1 } }
  - { by: A, cast: Murder, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
---
name: Undying Malice ends with the turn
players:
  A:
    battlefield: [4 Swamp, Bear Cub]
    hand: [Undying Malice, Murder]
  B: {}
steps:
  - { by: A, cast: Undying Malice, targets: [Bear Cub] }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Murder, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
