name: Tolarian Terror costs no less for other cards, or for those of an opponent
players:
  A:
    battlefield: [4 Island]
    hand: [Tolarian Terror]
    graveyard: [Shock, Divination, Bear Cub]
  B:
    graveyard: [Unsummon]
steps:
  - refuse: { by: A, cast: Tolarian Terror }
---
name: With three instants and sorceries, Tolarian Terror costs four, and ward counters an unpaid Murder
players:
  A:
    battlefield: [4 Island]
    hand: [Tolarian Terror]
    graveyard: [2 Shock, Divination]
  B:
    battlefield: [5 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Tolarian Terror }
  - resolve: all
  - { by: B, cast: Murder, targets: [Tolarian Terror] }
  - resolve: all
  - { by: B, answer: false }
  - expect:
      Tolarian Terror: { zone: battlefield }
      Murder: { zone: graveyard }
