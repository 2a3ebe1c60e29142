name: Midnight Snack makes Food only after an attack, and drains for the life gained
players:
  A:
    battlefield: [5 Swamp, Child of Night]
    hand: [Midnight Snack]
  B: {}
steps:
  - { by: A, cast: Midnight Snack }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
  - advance: { step: main1, active: A }
  - { by: A, attack: { Child of Night: B } }
  - advance: end
  - resolve: all
  - expect:
      A: { controls: { Food: 1 }, life: 22 }
  - { by: A, activate: Food }
  - resolve: all
  - refuse: { by: A, activate: Midnight Snack, targets: [A] }
  - { by: A, activate: Midnight Snack, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 25 }
      B: { life: 13 }
      Midnight Snack: { zone: graveyard }
