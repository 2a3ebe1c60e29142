name: Stasis Snare exiles an opposing creature until it leaves
turn: { active: B }
players:
  A:
    battlefield: [3 Plains, Walking Corpse]
    hand: [Stasis Snare]
  B:
    battlefield: [2 Forest, { card: Bear Cub, counters: { "+1/+1": 1 } }]
    hand: [Naturalize]
steps:
  - { by: A, cast: Stasis Snare }
  - resolve: all
  - expect:
      Bear Cub: { zone: exile }
  - { by: B, cast: Naturalize, targets: [Stasis Snare] }
  - resolve: top
  - expect:
      stack: 0
      Bear Cub: { zone: battlefield, controller: B, power: 2 }
---
name: Stasis Snare exiles nothing if it leaves before its ability resolves
players:
  A:
    battlefield: [3 Plains]
    hand: [Stasis Snare]
  B:
    battlefield: [2 Forest, { card: Bear Cub, counters: { "+1/+1": 1 } }]
    hand: [Naturalize]
steps:
  - { by: A, cast: Stasis Snare }
  - resolve: top
  - { by: B, cast: Naturalize, targets: [Stasis Snare] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield, power: 3 }
---
name: The creature returns when Stasis Snare's owner leaves the game
players:
  A:
    battlefield: [3 Plains]
    hand: [Stasis Snare]
  B:
    battlefield: [Bear Cub]
  C:
    life: 20
steps:
  - { by: A, cast: Stasis Snare }
  - resolve: all
  - { by: A, concede: true }
  - expect:
      Bear Cub: { zone: battlefield }
