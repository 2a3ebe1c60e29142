name: Eager Trufflesnout finds a Food when it connects
players:
  A:
    battlefield: [3 Forest]
    hand: [Eager Trufflesnout]
  B: {}
steps:
  - { by: A, cast: Eager Trufflesnout }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Eager Trufflesnout: B } }
  - advance: main2
  - expect:
      A: { controls: { Food: 1 } }
