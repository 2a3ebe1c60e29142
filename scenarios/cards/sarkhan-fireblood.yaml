name: Sarkhan, Fireblood draws only if a card is discarded
players:
  A:
    battlefield: [3 Mountain]
    hand: [{ card: "Sarkhan, Fireblood", as: sarkhan }, Forest]
  B: {}
steps:
  - { by: A, cast: sarkhan }
  - resolve: all
  - { by: A, activate: sarkhan }
  - resolve: all
  - { by: A, answer: [Forest] }
  - expect:
      A: { hand: [Plains], graveyard: [Forest] }
  - advance: { step: main1, active: A }
  - { by: A, activate: sarkhan }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      A: { hand: 2, graveyard: 1 }
      sarkhan: { counters: { loyalty: 5 } }
---
name: Sarkhan, Fireblood's mana uses the stack, comes in mixed colours and pays only for Dragons
why: A loyalty ability is never a mana ability (CR 605.1a).
players:
  A:
    battlefield: [Mountain, Plains, { card: "Sarkhan, Fireblood", as: sarkhan }]
    hand: [{ card: "Nicol Bolas, the Ravager", as: bolas }, Dragon's Hoard]
  B: {}
steps:
  - { by: A, activate: sarkhan, ability: 2 }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, answer: blue }
  - { by: A, answer: black }
  - refuse: { by: A, cast: Dragon's Hoard }
  - { by: A, cast: bolas }
  - resolve: all
  - expect:
      bolas: { zone: battlefield }
      sarkhan: { counters: { loyalty: 4 } }
---
name: Sarkhan, Fireblood makes four Dragons
players:
  A:
    battlefield: [{ card: "Sarkhan, Fireblood", as: sarkhan, counters: { loyalty: 7 } }]
  B:
    battlefield: [6 Forest]
    hand: [3 Plummet]
steps:
  - { by: A, activate: sarkhan, ability: 3 }
  - resolve: all
  - expect:
      A: { battlefield: [4 Dragon] }
  - { by: B, cast: Plummet, targets: [Dragon] }
  - resolve: all
  - { by: B, cast: Plummet, targets: [Dragon] }
  - resolve: all
  - { by: B, cast: Plummet, targets: [Dragon] }
  - resolve: all
  - expect:
      Dragon: { power: 5, toughness: 5, colors: [red], has: [flying] }
