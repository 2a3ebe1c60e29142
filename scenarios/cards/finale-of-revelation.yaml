name: Finale of Revelation draws X cards and is exiled
players:
  A:
    battlefield: [4 Island]
    hand: [Finale of Revelation]
    graveyard: [Shock]
  B: {}
steps:
  - { by: A, cast: Finale of Revelation, x: 2 }
  - resolve: all
  - expect:
      A: { hand: 2, graveyard: [Shock] }
      Finale of Revelation: { zone: exile }
---
name: Finale of Revelation does much more for ten
players:
  A:
    battlefield: [12 Island]
    hand: [Finale of Revelation, Air Elemental]
    graveyard: [Shock]
  B: {}
steps:
  - { by: A, cast: Finale of Revelation, x: 10 }
  - resolve: all
  - { by: A, answer: [5 Island] }
  - { by: A, cast: Air Elemental }
  - resolve: all
  - advance: upkeep
  - expect:
      A: { hand: 10, graveyard: 0, library: 11 }
      Finale of Revelation: { zone: exile }
      Air Elemental: { zone: battlefield }
