name: Duress lets its caster pick a noncreature, nonland card for the opponent to discard
players:
  A:
    battlefield: [Swamp]
    hand: [Duress]
  B:
    hand: [Shock, Millstone, Field Creeper, Forest]
steps:
  - refuse: { by: A, cast: Duress, targets: [A] }
  - { by: A, cast: Duress, targets: [B] }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock, Millstone] }
  - refuse: { by: A, answer: [] }
  - { by: A, answer: [Millstone] }
  - expect:
      B: { graveyard: [Millstone], hand: 3 }
---
name: Duress takes nothing from a hand of creatures and lands
players:
  A:
    battlefield: [Swamp]
    hand: [Duress]
  B:
    hand: [Field Creeper, Forest]
steps:
  - { by: A, cast: Duress, targets: [B] }
  - resolve: all
  - expect:
      B: { hand: 2 }
