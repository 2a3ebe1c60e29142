name: Perforating Artist has each opponent sacrifice, discard or lose 3 life after an attack
players:
  A:
    battlefield: [2 Swamp, Mountain, Bear Cub]
    hand: [Perforating Artist]
  B:
    battlefield: [Manalith, Forest]
    hand: [Shock]
  C:
    battlefield: [Island]
steps:
  - { by: A, cast: Perforating Artist }
  - resolve: all
  - { by: A, attack: { Bear Cub: B } }
  - advance: end
  - resolve: all
  - { by: B, answer: true }
  - { by: B, answer: 1 }
  - expect:
      B: { life: 18, battlefield: [Forest], hand: [Shock] }
      C: { life: 17, battlefield: [Island] }
      A: { life: 20 }
      Perforating Artist: { has: [deathtouch] }
---
name: An opponent may discard to Perforating Artist, or just lose the life
players:
  A:
    battlefield: [Perforating Artist]
  B:
    battlefield: [Manalith]
    hand: [Shock]
  C:
    battlefield: [Manalith]
    hand: [Opt]
steps:
  - { by: A, attack: { Perforating Artist: B } }
  - advance: end
  - resolve: all
  - { by: B, answer: true }
  - { by: C, answer: false }
  - { by: B, answer: 2 }
  - expect:
      B: { life: 17, graveyard: [Shock] }
      C: { life: 17, graveyard: 0 }
---
name: Perforating Artist does nothing without an attack
players:
  A:
    battlefield: [Perforating Artist]
  B: {}
steps:
  - advance: end
  - expect:
      stack: 0
