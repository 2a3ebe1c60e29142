name: Negate counters an artifact spell, but not an artifact creature spell
players:
  A:
    battlefield: [5 Plains]
    hand: [Field Creeper, Manalith]
  B:
    battlefield: [2 Island]
    hand: [Negate]
steps:
  - { by: A, cast: Field Creeper }
  - refuse: { by: B, cast: Negate, targets: [Field Creeper] }
  - resolve: all
  - { by: A, cast: Manalith }
  - { by: B, cast: Negate, targets: [Manalith] }
  - resolve: all
  - expect:
      Manalith: { zone: graveyard }
