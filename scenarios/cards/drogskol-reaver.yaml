name: Drogskol Reaver draws for each gain of life
players:
  A:
    battlefield: [6 Plains, Island]
    hand: [Drogskol Reaver]
  B: {}
steps:
  - { by: A, cast: Drogskol Reaver }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Drogskol Reaver: B } }
  - advance: main2
  - expect:
      A: { life: 26, hand: 3 }
