name: Cancel counters a spell but not an ability
players:
  A:
    battlefield: [3 Mountain, Millstone]
    hand: [Shock]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, activate: Millstone, targets: [A] }
  - refuse: { by: B, cast: Cancel, targets: [Millstone] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - { by: B, cast: Cancel, targets: [Shock] }
  - resolve: all
  - expect:
      Shock: { zone: graveyard }
      B: { life: 20 }
