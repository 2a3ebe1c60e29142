name: Ravenous Giant hurts its controller in their upkeep
players:
  A:
    battlefield: [4 Mountain]
    hand: [Ravenous Giant]
  B: {}
steps:
  - { by: A, cast: Ravenous Giant }
  - resolve: all
  - advance: { step: upkeep, active: A }
  - resolve: all
  - expect:
      A: { life: 19 }
      B: { life: 20 }
