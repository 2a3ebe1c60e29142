name: Homunculus Horde copies itself on your second draw
players:
  A:
    battlefield: [7 Island]
    hand: [Homunculus Horde, Divination]
  B: {}
steps:
  - { by: A, cast: Homunculus Horde }
  - resolve: all
  - { by: A, cast: Divination }
  - resolve: all
  - expect:
      A: { controls: { Homunculus Horde: 2 } }
