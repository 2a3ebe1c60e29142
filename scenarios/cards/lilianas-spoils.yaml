name: Liliana's Spoils makes an opponent discard and finds a black card among the top five
players:
  A:
    battlefield: [4 Swamp]
    hand: [{ card: Liliana's Spoils, as: spoils }]
    library: [Murder, 4 Swamp, Duress]
  B:
    hand: [Shock, Forest]
steps:
  - refuse: { by: A, cast: spoils, targets: [A] }
  - { by: A, cast: spoils, targets: [B] }
  - resolve: all
  - { by: B, answer: [Forest] }
  - expect:
      question: { by: A, options: [Murder] }
  - { by: A, answer: [Murder] }
  - expect:
      A: { hand: [Murder], library: [Duress, 4 Swamp] }
      B: { hand: [Shock] }
---
name: Liliana's Spoils still digs when the opponent has no hand
players:
  A:
    battlefield: [4 Swamp]
    hand: [Liliana's Spoils]
    library: [Murder, Swamp]
  B: {}
steps:
  - { by: A, cast: Liliana's Spoils, targets: [B] }
  - resolve: all
  - { by: A, answer: [Murder] }
  - expect:
      A: { hand: [Murder] }
