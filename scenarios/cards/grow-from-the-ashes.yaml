name: Grow from the Ashes finds one land
players:
  A:
    battlefield: [3 Forest]
    hand: [Grow from the Ashes]
    library: [Island, Swamp]
  B: {}
steps:
  - { by: A, cast: Grow from the Ashes }
  - resolve: all
  - refuse: { by: A, answer: [Island, Swamp] }
  - { by: A, answer: [Island] }
  - expect:
      Island: { zone: battlefield, tapped: false }
---
name: Grow from the Ashes finds two if kicked
players:
  A:
    battlefield: [5 Forest]
    hand: [Grow from the Ashes]
    library: [Island, Swamp]
  B: {}
steps:
  - { by: A, cast: Grow from the Ashes, method: kicker }
  - resolve: all
  - { by: A, answer: [Island, Swamp] }
  - expect:
      Island: { zone: battlefield }
      Swamp: { zone: battlefield }
