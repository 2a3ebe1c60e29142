name: Cloudblazer gains 2 life and draws two cards
players:
  A:
    battlefield: [4 Plains, Island]
    hand: [Cloudblazer]
  B: {}
steps:
  - { by: A, cast: Cloudblazer }
  - resolve: all
  - expect:
      A: { life: 22, hand: 2 }
