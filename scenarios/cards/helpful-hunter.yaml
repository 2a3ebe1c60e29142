name: Helpful Hunter draws a card
players:
  A:
    battlefield: [2 Plains]
    hand: [Helpful Hunter]
  B: {}
steps:
  - { by: A, cast: Helpful Hunter }
  - resolve: all
  - expect:
      A: { hand: 1 }
