name: Fanatical Firebrand is sacrificed for 1 damage
players:
  A:
    battlefield: [Mountain]
    hand: [Fanatical Firebrand]
  B: {}
steps:
  - { by: A, cast: Fanatical Firebrand }
  - resolve: all
  - { by: A, activate: Fanatical Firebrand, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 19 }
      Fanatical Firebrand: { zone: graveyard }
