name: Disperse returns any nonland permanent to its owner's hand
players:
  A:
    battlefield: [2 Island]
    hand: [Disperse]
  B:
    battlefield: [Forest, Millstone]
steps:
  - refuse: { by: A, cast: Disperse, targets: [Forest] }
  - { by: A, cast: Disperse, targets: [Millstone] }
  - resolve: all
  - expect:
      B: { hand: [Millstone] }
