name: Mocking Sprite takes {1} off your instants and sorceries only
players:
  A:
    pool: [7 blue]
    hand: [Mocking Sprite, Quick Study]
  B:
    battlefield: [2 Island]
    hand: [Quick Study]
steps:
  - { by: A, cast: Mocking Sprite }
  - resolve: all
  - { by: A, cast: A/Quick Study }
  - resolve: all
  - expect:
      A: { pool: 2 }
  - refuse: { by: B, cast: B/Quick Study }
---
name: Mocking Sprite discounts a sorcery but not a creature
players:
  A:
    battlefield: [Mocking Sprite]
    pool: [4 blue]
    hand: [Divination, Kitesail Corsair]
  B: {}
steps:
  - { by: A, cast: Divination }
  - resolve: all
  - expect:
      A: { pool: 2 }
  - { by: A, cast: Kitesail Corsair }
  - expect:
      A: { pool: 0 }
      Mocking Sprite: { has: [flying] }
