name: Quick Study draws two cards
players:
  A:
    battlefield: [3 Island]
    hand: [Quick Study]
  B: {}
steps:
  - { by: A, cast: Quick Study }
  - resolve: all
  - expect:
      A: { hand: 2 }
