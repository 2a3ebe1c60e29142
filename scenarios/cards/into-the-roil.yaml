name: Into the Roil returns a permanent, and draws if kicked
players:
  A:
    battlefield: [6 Island]
    hand: [Into the Roil, Into the Roil]
  B:
    battlefield: [Walking Corpse, Millstone]
steps:
  - { by: A, cast: Into the Roil, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      A: { hand: [Into the Roil] }
  - { by: A, cast: Into the Roil, targets: [Millstone], method: kicker }
  - resolve: all
  - expect:
      A: { hand: [Plains] }
      B: { hand: [Walking Corpse, Millstone] }
