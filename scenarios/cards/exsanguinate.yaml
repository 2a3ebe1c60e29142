name: Exsanguinate gains all the life that opponents lose
players:
  A:
    battlefield: [5 Swamp]
    hand: [Exsanguinate]
  B: {}
  C: {}
steps:
  - { by: A, cast: Exsanguinate, x: 3 }
  - resolve: all
  - expect:
      A: { life: 26 }
      B: { life: 17 }
      C: { life: 17 }
