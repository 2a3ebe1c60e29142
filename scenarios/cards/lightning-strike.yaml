name: Lightning Strike deals three damage to a player, creature or planeswalker
players:
  A:
    battlefield: [6 Mountain]
    hand: [3 Lightning Strike]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Vivien Reid, as: vivien }, Millstone]
steps:
  - refuse: { by: A, cast: Lightning Strike, targets: [Millstone] }
  - { by: A, cast: Lightning Strike, targets: [B] }
  - { by: A, cast: Lightning Strike, targets: [spider] }
  - { by: A, cast: Lightning Strike, targets: [vivien] }
  - resolve: all
  - expect:
      B: { life: 17 }
      spider: { damage: 3 }
      vivien: { counters: { loyalty: 2 } }
