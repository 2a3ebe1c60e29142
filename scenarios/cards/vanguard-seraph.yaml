name: Vanguard Seraph surveils for the first gain of life in each turn
players:
  A:
    battlefield: [10 Plains]
    hand: [Vanguard Seraph, 3 Revitalize]
    library: [Forest, Shock, 4 Island]
  B: {}
steps:
  - { by: A, cast: Vanguard Seraph }
  - resolve: all
  - { by: A, cast: Revitalize }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      Shock: { zone: graveyard }
      Vanguard Seraph: { has: [flying] }
  - { by: A, cast: Revitalize }
  - resolve: top
  - expect:
      stack: 0
  - advance: upkeep
  - { by: A, cast: Revitalize }
  - resolve: top
  - expect:
      stack: 1
---
name: Vanguard Seraph misses the turn if life was gained before it entered
players:
  A:
    battlefield: [8 Plains]
    hand: [Vanguard Seraph, 2 Revitalize]
  B: {}
steps:
  - { by: A, cast: Revitalize }
  - resolve: all
  - { by: A, cast: Vanguard Seraph }
  - resolve: all
  - { by: A, cast: Revitalize }
  - resolve: top
  - expect:
      stack: 0
