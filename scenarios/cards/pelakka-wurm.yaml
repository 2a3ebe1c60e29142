name: Pelakka Wurm gains 7 life on entering and draws a card on dying
players:
  A:
    battlefield: [7 Forest]
    hand: [{ card: Pelakka Wurm, as: wurm }]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: wurm }
  - resolve: all
  - expect:
      A: { life: 27, hand: 0 }
      wurm: { has: [trample] }
  - { by: B, cast: Murder, targets: [wurm] }
  - resolve: all
  - expect:
      A: { life: 27, hand: 1 }
      B: { hand: 0 }
