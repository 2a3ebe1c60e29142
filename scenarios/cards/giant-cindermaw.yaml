name: Giant Cindermaw stops everyone gaining life
players:
  A:
    battlefield: [5 Mountain, Food]
    hand: [Giant Cindermaw]
  B:
    battlefield: [2 Mountain, Food]
steps:
  - { by: A, cast: Giant Cindermaw }
  - resolve: all
  - { by: A, activate: A/Food }
  - resolve: all
  - { by: B, activate: B/Food }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 20 }
