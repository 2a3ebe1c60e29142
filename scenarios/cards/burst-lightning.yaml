name: Burst Lightning deals 2 damage, or 4 if kicked
players:
  A:
    battlefield: [6 Mountain]
    hand: [Burst Lightning, Burst Lightning]
  B: {}
steps:
  - { by: A, cast: Burst Lightning, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
  - { by: A, cast: Burst Lightning, targets: [B], method: kicker }
  - resolve: all
  - expect:
      B: { life: 14 }
