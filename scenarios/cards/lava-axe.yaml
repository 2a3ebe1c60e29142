name: Lava Axe deals five damage to a player or planeswalker, never a creature
players:
  A:
    battlefield: [10 Mountain]
    hand: [2 Lava Axe]
  B:
    battlefield: [Walking Corpse, { card: Vivien Reid, as: vivien, counters: { loyalty: 6 } }]
steps:
  - refuse: { by: A, cast: Lava Axe, targets: [Walking Corpse] }
  - { by: A, cast: Lava Axe, targets: [B] }
  - resolve: all
  - { by: A, cast: Lava Axe, targets: [vivien] }
  - resolve: all
  - expect:
      B: { life: 15 }
      vivien: { counters: { loyalty: 1 } }
