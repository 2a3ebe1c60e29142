name: Windreader Sphinx offers a card for each attacking flyer, an opponent's or itself
players:
  A:
    battlefield: [7 Island]
    hand: [{ card: Windreader Sphinx, as: sphinx }]
  B:
    battlefield: [{ card: Rustwing Falcon, as: falcon }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: sphinx }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: B, attack: { falcon: A, courser: A } }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: 1 }
  - { by: A, block: {} }
  - advance: { step: main1, active: A }
  - { by: A, attack: { sphinx: B } }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      A: { hand: 2 }
---
name: Windreader Sphinx ignores an attacker that gains flying afterwards
players:
  A:
    battlefield: [Windreader Sphinx, { card: Pegasus Courser, as: pegasus }, { card: Centaur Courser, as: centaur }]
  B: {}
steps:
  - { by: A, attack: { pegasus: B, centaur: B } }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: 1 }
      centaur: { has: [flying] }
      stack: 0
