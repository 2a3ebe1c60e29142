name: Crow of Dark Tidings mills as it enters and as it dies
players:
  A:
    battlefield: [3 Swamp]
    hand: [Crow of Dark Tidings]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Crow of Dark Tidings }
  - resolve: all
  - expect:
      A: { graveyard: 2 }
  - { by: B, cast: Murder, targets: [Crow of Dark Tidings] }
  - resolve: all
  - expect:
      A: { graveyard: 5 }
