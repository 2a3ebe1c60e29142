name: Tattered Mummy costs each opponent 2 life when it dies
players:
  A:
    battlefield: [2 Swamp]
    hand: [{ card: Tattered Mummy, as: mummy }]
  B:
    battlefield: [Mountain]
    hand: [Shock]
  C: {}
steps:
  - { by: A, cast: mummy }
  - resolve: all
  - { by: B, cast: Shock, targets: [mummy] }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 18 }
      C: { life: 18 }
