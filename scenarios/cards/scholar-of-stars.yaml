name: Scholar of Stars draws only if its controller has an artifact
players:
  A:
    battlefield: [10 Island]
    hand: [2 Scholar of Stars, Millstone]
  B:
    battlefield: [Manalith]
steps:
  - { by: A, cast: Scholar of Stars }
  - resolve: top
  - expect:
      stack: 0
  - { by: A, cast: Millstone }
  - resolve: all
  - { by: A, cast: Scholar of Stars }
  - resolve: all
  - expect:
      A: { hand: [Plains] }
---
name: Scholar of Stars checks again for the artifact on resolution
why: An intervening condition is checked twice (CR 603.4).
players:
  A:
    battlefield: [4 Island, Millstone]
    hand: [Scholar of Stars]
  B:
    battlefield: [Mountain]
    hand: [Smelt]
steps:
  - { by: A, cast: Scholar of Stars }
  - resolve: top
  - { by: B, cast: Smelt, targets: [Millstone] }
  - resolve: all
  - expect:
      A: { hand: 0 }
