name: Rhox Oracle draws a card when it enters, not when it is cast
players:
  A:
    battlefield: [5 Forest]
    hand: [Rhox Oracle]
  B: {}
steps:
  - { by: A, cast: Rhox Oracle }
  - resolve: top
  - expect:
      A: { hand: 0 }
      stack: 1
  - resolve: all
  - expect:
      A: { hand: 1 }
