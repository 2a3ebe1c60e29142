name: Skyscanner flies and draws a card on entering
players:
  A:
    battlefield: [3 Plains]
    hand: [Skyscanner]
  B: {}
steps:
  - { by: A, cast: Skyscanner }
  - resolve: all
  - expect:
      A: { hand: 1 }
      B: { hand: 0 }
      Skyscanner: { has: [flying] }
