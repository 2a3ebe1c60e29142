name: Giant Growth gives +3/+3 for the turn
players:
  A:
    battlefield: [Forest, Walking Corpse]
    hand: [Giant Growth]
  B: {}
steps:
  - { by: A, cast: Giant Growth, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { power: 5, toughness: 5 }
  - advance: upkeep
  - expect:
      Walking Corpse: { power: 2, toughness: 2 }
