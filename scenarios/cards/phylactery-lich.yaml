name: Phylactery Lich marks one of its controller's artifacts, and survives destruction while that one stays
players:
  A:
    battlefield: [3 Swamp, Millstone, Marauder's Axe]
    hand: [{ card: Phylactery Lich, as: lich }]
  B:
    battlefield: [3 Swamp, Mountain, Rogue's Gloves]
    hand: [Murder, Smelt]
steps:
  - { by: A, cast: lich }
  - resolve: all
  - refuse: { by: A, answer: [Rogue's Gloves] }
  - { by: A, answer: [Millstone] }
  - { by: B, cast: Smelt, targets: [Marauder's Axe] }
  - resolve: all
  - expect:
      lich: { zone: battlefield }
      Millstone: { counters: { phylactery: 1 } }
  - { by: B, cast: Murder, targets: [lich] }
  - resolve: all
  - expect:
      lich: { zone: battlefield }
---
name: Any phylactery counter keeps Phylactery Lich alive, until the last one goes
players:
  A:
    battlefield: [3 Swamp, { card: Millstone, counters: { phylactery: 1 } }, { card: Marauder's Axe, as: axe }]
    hand: [{ card: Phylactery Lich, as: lich }]
  B:
    battlefield: [2 Mountain]
    hand: [2 Smelt]
steps:
  - { by: A, cast: lich }
  - resolve: all
  - { by: A, answer: [axe] }
  - { by: B, cast: Smelt, targets: [axe] }
  - resolve: all
  - expect:
      lich: { zone: battlefield }
  - { by: B, cast: Smelt, targets: [Millstone] }
  - resolve: top
  - expect:
      stack: 1
  - resolve: all
  - expect:
      lich: { zone: graveyard }
---
name: Phylactery Lich is sacrificed at once without an artifact
players:
  A:
    battlefield: [3 Swamp]
    hand: [{ card: Phylactery Lich, as: lich }]
  B: {}
steps:
  - { by: A, cast: lich }
  - resolve: top
  - expect:
      lich: { zone: battlefield }
      stack: 1
  - resolve: all
  - expect:
      lich: { zone: graveyard }
