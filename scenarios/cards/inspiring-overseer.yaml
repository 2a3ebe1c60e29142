name: Inspiring Overseer gains 1 life and draws
players:
  A:
    battlefield: [3 Plains]
    hand: [Inspiring Overseer]
  B: {}
steps:
  - { by: A, cast: Inspiring Overseer }
  - resolve: all
  - expect:
      A: { life: 21, hand: 1 }
