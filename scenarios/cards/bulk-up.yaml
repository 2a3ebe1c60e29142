name: Bulk Up doubles power, and again with flashback
players:
  A:
    battlefield: [8 Mountain, Centaur Courser]
    hand: [Bulk Up]
  B: {}
steps:
  - { by: A, cast: Bulk Up, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { power: 6, toughness: 3 }
  - { by: A, cast: Bulk Up, targets: [Centaur Courser], method: flashback }
  - resolve: all
  - expect:
      Centaur Courser: { power: 12, toughness: 3 }
      Bulk Up: { zone: exile }
---
name: Bulk Up doubles a negative power
why: CR 701.10c.
effects:
  - { affects: Walking Corpse, change: { power: -4 } }
players:
  A:
    battlefield: [2 Mountain, Walking Corpse]
    hand: [Bulk Up]
  B: {}
steps:
  - { by: A, cast: Bulk Up, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { power: -4, toughness: 2 }
