name: Arcane Encyclopedia taps with three mana to draw a card
players:
  A:
    battlefield: [9 Island]
    hand: [{ card: Arcane Encyclopedia, as: book }]
  B: {}
steps:
  - { by: A, cast: book }
  - resolve: all
  - { by: A, activate: book }
  - resolve: all
  - refuse: { by: A, activate: book }
  - expect:
      A: { hand: 1 }
      book: { tapped: true }
---
name: Arcane Encyclopedia needs all three mana
players:
  A:
    battlefield: [2 Island, Arcane Encyclopedia]
  B: {}
steps:
  - refuse: { by: A, activate: Arcane Encyclopedia }
