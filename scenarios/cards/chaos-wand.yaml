name: Chaos Wand casts the opponent's first instant or sorcery for free
why: A spell cast during a resolution ignores the timing of its type (CR 608.2g), and its owner does not change.
players:
  A:
    battlefield: [7 Plains]
    hand: [{ card: Chaos Wand, as: wand }]
  B:
    library: [2 Swamp, Divination, Forest, Shock]
steps:
  - { by: A, cast: wand }
  - resolve: all
  - advance: end
  - refuse: { by: A, activate: wand, targets: [A] }
  - { by: A, activate: wand, targets: [B] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      wand: { tapped: true }
      A: { hand: 2 }
      B: { exile: 0, graveyard: [Divination], library: [Forest, Shock, 2 Swamp] }
---
name: A card declined with Chaos Wand goes to the bottom
players:
  A:
    battlefield: [4 Plains, Chaos Wand]
  B:
    library: [Shock, Forest]
steps:
  - { by: A, activate: Chaos Wand, targets: [B] }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      B: { exile: 0, library: [Forest, Shock] }
---
name: Chaos Wand puts back a library that has no instant or sorcery
players:
  A:
    battlefield: [4 Plains, Chaos Wand]
  B: {}
steps:
  - { by: A, activate: Chaos Wand, targets: [B] }
  - resolve: all
  - expect:
      question: none
      B: { exile: 0, library: 20 }
