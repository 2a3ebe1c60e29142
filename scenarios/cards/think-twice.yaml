name: Think Twice draws a card, and another by flashback
players:
  A:
    battlefield: [5 Island]
    hand: [Think Twice]
  B: {}
steps:
  - { by: A, cast: Think Twice }
  - resolve: all
  - expect:
      A: { hand: 1, graveyard: [Think Twice] }
  - { by: A, cast: Think Twice, method: flashback }
  - resolve: all
  - expect:
      A: { hand: 2, exile: [Think Twice] }
---
name: Think Twice is exiled if it is countered after flashback
players:
  A:
    battlefield: [3 Island]
    graveyard: [Think Twice]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: Think Twice, method: flashback }
  - { by: B, cast: Cancel, targets: [Think Twice] }
  - resolve: all
  - expect:
      A: { hand: 0, exile: [Think Twice] }
