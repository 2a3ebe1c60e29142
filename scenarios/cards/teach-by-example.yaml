name: Teach by Example copies only your next instant or sorcery, with new targets if you like
players:
  A:
    battlefield: [Island, 4 Mountain]
    hand: [Teach by Example, Stromkirk Noble, 2 Shock]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Teach by Example }
  - resolve: all
  - { by: A, cast: Stromkirk Noble }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, answer: [Bear Cub] }
  - expect:
      Bear Cub: { zone: graveyard }
      B: { life: 18 }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 16 }
---
name: An unused Teach by Example ends with the turn
players:
  A:
    battlefield: [2 Island, Mountain]
    hand: [Teach by Example, Shock]
  B: {}
steps:
  - { by: A, cast: Teach by Example }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Shock, targets: [B] }
  - expect:
      stack: 1
