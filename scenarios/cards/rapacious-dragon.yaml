name: Rapacious Dragon brings two Treasures
players:
  A:
    battlefield: [5 Mountain]
    hand: [Rapacious Dragon]
  B: {}
steps:
  - { by: A, cast: Rapacious Dragon }
  - resolve: all
  - expect:
      A: { controls: { Treasure: 2 } }
      Rapacious Dragon: { has: [flying] }
