name: Marauding Blight-Priest triggers once for each source with lifelink, whatever the amount
players:
  A:
    battlefield: [3 Swamp, 2 Child of Night]
    hand: [Marauding Blight-Priest]
  B: {}
  C: {}
steps:
  - { by: A, cast: Marauding Blight-Priest }
  - resolve: all
  - { by: A, attack: { 2 Child of Night: B } }
  - advance: main2
  - expect:
      A: { life: 24 }
      B: { life: 14 }
      C: { life: 18 }
