name: Hare Apparent makes a Rabbit for each other that you control
players:
  A:
    battlefield: [2 Plains, 2 Hare Apparent, Walking Corpse]
    hand: [Hare Apparent]
  B:
    battlefield: [Hare Apparent]
steps:
  - { by: A, cast: Hare Apparent }
  - resolve: all
  - expect:
      A: { controls: { Rabbit: 2 } }
