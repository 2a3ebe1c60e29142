name: Mold Adder may grow before an opponent's blue or black spell resolves
players:
  A:
    battlefield: [Forest]
    hand: [Mold Adder]
  B:
    pool: [3 blue, 2 black, red]
    hand: [Quick Study, Offer Immortality, Shock]
steps:
  - { by: A, cast: Mold Adder }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - expect:
      stack: 1
  - resolve: all
  - { by: B, cast: Quick Study }
  - resolve: top
  - { by: A, answer: true }
  - expect:
      Mold Adder: { counters: { "+1/+1": 1 } }
      stack: 1
  - resolve: all
  - { by: B, cast: Offer Immortality, targets: [Mold Adder] }
  - resolve: top
  - { by: A, answer: true }
  - expect:
      Mold Adder: { counters: { "+1/+1": 2 } }
