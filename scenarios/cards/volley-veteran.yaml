name: Volley Veteran deals damage for its controller's Goblins, itself included
players:
  A:
    battlefield: [4 Mountain, Boggart Brute, Walking Corpse]
    hand: [Volley Veteran]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Goblin Motivator, as: theirs }]
steps:
  - { by: A, cast: Volley Veteran }
  - resolve: all
  - expect:
      question: { by: A, options: [spider, theirs] }
  - { by: A, answer: [spider] }
  - expect:
      spider: { damage: 2 }
---
name: Volley Veteran counts Goblins as its trigger resolves
players:
  A:
    battlefield: [4 Mountain, Boggart Brute]
    hand: [{ card: Volley Veteran, as: veteran }]
  B:
    battlefield: [Mountain, { card: Giant Spider, as: spider }]
    hand: [Shock]
steps:
  - { by: A, cast: veteran }
  - resolve: top
  - { by: B, cast: Shock, targets: [veteran] }
  - resolve: all
  - expect:
      spider: { damage: 1 }
