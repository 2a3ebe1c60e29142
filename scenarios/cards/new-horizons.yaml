name: New Horizons gives a counter, and its land makes two mana of one color
players:
  A:
    pool: [3 green]
    battlefield: [Island, Bear Cub]
    hand: [New Horizons]
  B: {}
steps:
  - refuse: { by: A, cast: New Horizons, targets: [Bear Cub] }
  - { by: A, cast: New Horizons, targets: [Island] }
  - resolve: all
  - expect:
      Bear Cub: { counters: { "+1/+1": 1 } }
  - { by: A, activate: Island, ability: 2 }
  - { by: A, answer: red }
  - expect:
      A: { pool: [2 red] }
---
name: New Horizons can be cast with no creature
players:
  A:
    pool: [3 green]
    battlefield: [Island]
    hand: [New Horizons]
  B: {}
steps:
  - { by: A, cast: New Horizons, targets: [Island] }
  - resolve: all
  - expect:
      New Horizons: { attached_to: Island }
