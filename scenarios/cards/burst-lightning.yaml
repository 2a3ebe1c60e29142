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
---
name: Burst Lightning needs its target when kicked
players:
  A:
    battlefield: [5 Mountain]
    hand: [Burst Lightning]
  B:
    battlefield: [Air Elemental]
steps:
  - refuse: { by: A, cast: Burst Lightning, targets: [Mountain], method: kicker }
  - { by: A, cast: Burst Lightning, targets: [Air Elemental], method: kicker }
  - resolve: all
  - expect:
      Air Elemental: { zone: graveyard }
