name: Sanguine Syphoner drains each opponent for 1 and gains only 1
players:
  A:
    battlefield: [2 Swamp]
    hand: [Sanguine Syphoner]
  B: {}
  C: {}
steps:
  - { by: A, cast: Sanguine Syphoner }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Sanguine Syphoner: B } }
  - resolve: all
  - expect:
      A: { life: 21 }
      B: { life: 19 }
      C: { life: 19 }
