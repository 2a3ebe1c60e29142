name: Gleaming Barrier leaves a Treasure
players:
  A:
    battlefield: [2 Plains]
    hand: [Gleaming Barrier]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Gleaming Barrier }
  - resolve: all
  - { by: B, cast: Murder, targets: [Gleaming Barrier] }
  - resolve: all
  - expect:
      A: { controls: { Treasure: 1 } }
