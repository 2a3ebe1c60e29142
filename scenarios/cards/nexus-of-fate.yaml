name: Nexus of Fate gives one extra turn and shuffles itself back as it resolves
players:
  A:
    battlefield: [7 Island]
    hand: [{ card: Nexus of Fate, as: nexus }]
  B: {}
steps:
  - { by: A, cast: nexus }
  - resolve: all
  - expect:
      nexus: { zone: library }
      A: { graveyard: 0, library: 21 }
  - advance: upkeep
  - expect:
      turn: { active: A, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: B, step: upkeep }
---
name: Nexus of Fate returns to the library when countered, discarded or milled
players:
  A:
    battlefield: [7 Island]
    hand: [{ card: Nexus of Fate, as: countered }, { card: Nexus of Fate, as: discarded }]
    library: [{ card: Nexus of Fate, as: milled }, 3 Forest]
  B:
    battlefield: [3 Island, 5 Swamp, Millstone]
    hand: [Cancel, Mind Rot]
steps:
  - { by: B, activate: Millstone, targets: [A] }
  - resolve: all
  - expect:
      milled: { zone: library }
      A: { graveyard: [Forest] }
  - { by: A, cast: countered }
  - { by: B, cast: Cancel, targets: [countered] }
  - resolve: all
  - advance: { step: main1, active: B }
  - expect:
      countered: { zone: library }
      A: { hand: 1 }
  - { by: B, cast: Mind Rot, targets: [A] }
  - resolve: all
  - expect:
      discarded: { zone: library }
      A: { graveyard: [Forest], library: 5 }
