name: Driver of the Dead returns a cheap creature as it dies
players:
  A:
    battlefield: [4 Swamp]
    hand: [Driver of the Dead]
    graveyard: [Walking Corpse, Centaur Courser]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Driver of the Dead }
  - resolve: all
  - { by: B, cast: Murder, targets: [Driver of the Dead] }
  - resolve: all
  - expect:
      Walking Corpse: { zone: battlefield }
      Centaur Courser: { zone: graveyard }
