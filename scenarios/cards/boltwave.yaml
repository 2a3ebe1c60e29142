name: Boltwave hits each opponent
players:
  A:
    battlefield: [Mountain]
    hand: [Boltwave]
  B: {}
  C: {}
steps:
  - { by: A, cast: Boltwave }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 17 }
      C: { life: 17 }
