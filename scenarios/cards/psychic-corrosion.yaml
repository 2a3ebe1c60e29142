name: Psychic Corrosion mills each opponent for every card its controller draws
players:
  A:
    battlefield: [6 Island]
    hand: [Psychic Corrosion, Divination]
  B: {}
  C: {}
steps:
  - { by: A, cast: Psychic Corrosion }
  - resolve: all
  - { by: A, cast: Divination }
  - resolve: all
  - advance: { step: main1, active: B }
  - expect:
      A: { graveyard: [Divination] }
      B: { graveyard: 4 }
      C: { graveyard: 4 }
---
name: Psychic Corrosion ignores a card put into hand without drawing
players:
  A:
    battlefield: [2 Island, Psychic Corrosion]
    hand: [Anticipate]
    library: [Shock, Murder, Forest]
  B: {}
steps:
  - { by: A, cast: Anticipate }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      A: { hand: [Shock] }
      B: { graveyard: 0 }
      stack: 0
