name: Mazemind Tome scries or draws for a page counter
players:
  A:
    battlefield: [2 Island]
    hand: [Mazemind Tome]
    library: [Forest, Swamp, Mountain]
  B: {}
steps:
  - { by: A, cast: Mazemind Tome }
  - resolve: all
  - { by: A, activate: Mazemind Tome }
  - expect:
      Mazemind Tome: { counters: { page: 1 } }
  - resolve: all
  - { by: A, answer: [Forest] }
  - expect:
      A: { library: [Swamp, Mountain, Forest] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Mazemind Tome, ability: 2 }
  - resolve: all
  - expect:
      A: { hand: [Swamp, Mountain], life: 20 }
      Mazemind Tome: { counters: { page: 2 } }
---
name: Mazemind Tome is exiled for 4 life with its fourth counter, and still draws
players:
  A:
    battlefield: [2 Island, { card: Mazemind Tome, counters: { page: 3 } }]
  B: {}
steps:
  - { by: A, activate: Mazemind Tome, ability: 2 }
  - expect:
      stack: 2
  - resolve: all
  - expect:
      Mazemind Tome: { zone: exile }
      A: { life: 24, hand: 1 }
---
name: Mazemind Tome gains no life if it has left before its trigger resolves
players:
  A:
    battlefield: [2 Island, { card: Mazemind Tome, counters: { page: 3 } }]
  B:
    battlefield: [2 Island]
    hand: [Disperse]
steps:
  - { by: A, activate: Mazemind Tome, ability: 2 }
  - { by: B, cast: Disperse, targets: [Mazemind Tome] }
  - resolve: all
  - expect:
      Mazemind Tome: { zone: hand }
      A: { life: 20 }
