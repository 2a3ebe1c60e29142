name: Guarded Heir brings two Knights
players:
  A:
    battlefield: [6 Plains]
    hand: [Guarded Heir]
  B: {}
steps:
  - { by: A, cast: Guarded Heir }
  - resolve: all
  - expect:
      A: { controls: { Knight: 2 } }
