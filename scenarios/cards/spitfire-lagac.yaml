name: Spitfire Lagac deals 1 damage to each opponent for your lands only
players:
  A:
    battlefield: [4 Mountain]
    hand: [Spitfire Lagac, Forest]
  B:
    hand: [Island]
  C:
    life: 20
steps:
  - { by: A, cast: Spitfire Lagac }
  - resolve: all
  - { by: A, play: Forest }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 19 }
      C: { life: 19 }
  - advance: { step: main1, active: B }
  - { by: B, play: Island }
  - expect:
      stack: 0
