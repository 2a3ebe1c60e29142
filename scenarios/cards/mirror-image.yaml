name: Mirror Image copies its controller's creature without counters, and gets its enters trigger
players:
  A:
    battlefield: [3 Island, { card: Rhox Oracle, as: oracle, tapped: true, counters: { "+1/+1": 1 } }]
    hand: [{ card: Mirror Image, as: mirror }]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: mirror }
  - resolve: all
  - refuse: { by: A, answer: [Centaur Courser] }
  - { by: A, answer: [oracle] }
  - expect:
      mirror: { name: Rhox Oracle, power: 4, toughness: 2, tapped: false }
      A: { hand: 1 }
---
name: Mirror Image dies if it copies nothing
players:
  A:
    battlefield: [3 Island, Centaur Courser]
    hand: [{ card: Mirror Image, as: mirror }]
  B: {}
steps:
  - { by: A, cast: mirror }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      mirror: { zone: graveyard }
