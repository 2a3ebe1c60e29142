name: Smelt destroys an artifact but not an enchantment
players:
  A:
    battlefield: [Mountain]
    hand: [Smelt]
  B:
    battlefield: [Field Creeper, Omniscience]
steps:
  - refuse: { by: A, cast: Smelt, targets: [Omniscience] }
  - { by: A, cast: Smelt, targets: [Field Creeper] }
  - resolve: all
  - expect:
      B: { graveyard: [Field Creeper] }
