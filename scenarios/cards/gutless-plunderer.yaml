name: Gutless Plunderer keeps one of three cards after an attack
players:
  A:
    battlefield: [3 Swamp, Walking Corpse]
    hand: [Gutless Plunderer]
    library: [Shock, Murder, Cancel, Island]
  B: {}
steps:
  - { by: A, attack: { Walking Corpse: B } }
  - advance: main2
  - { by: A, cast: Gutless Plunderer }
  - resolve: all
  - { by: A, answer: [Murder] }
  - expect:
      A: { library: [Murder, Island], graveyard: [Shock, Cancel] }
---
name: Gutless Plunderer may keep none
players:
  A:
    battlefield: [3 Swamp, Walking Corpse]
    hand: [Gutless Plunderer]
    library: [Shock, Murder, Cancel, Island]
  B: {}
steps:
  - { by: A, attack: { Walking Corpse: B } }
  - advance: main2
  - { by: A, cast: Gutless Plunderer }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      A: { library: [Island] }
---
name: Gutless Plunderer does nothing without an attack
players:
  A:
    battlefield: [3 Swamp]
    hand: [Gutless Plunderer]
  B: {}
steps:
  - { by: A, cast: Gutless Plunderer }
  - resolve: all
  - expect:
      question: none
      A: { library: 20 }
