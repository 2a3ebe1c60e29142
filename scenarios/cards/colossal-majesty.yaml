name: Colossal Majesty draws one card in your upkeep, however many big creatures you have
players:
  A:
    battlefield: [3 Forest, 2 Onakke Ogre]
    hand: [Colossal Majesty]
  B: {}
steps:
  - { by: A, cast: Colossal Majesty }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      stack: 0
  - advance: { step: upkeep, active: A }
  - resolve: all
  - expect:
      A: { hand: 1 }
---
name: Colossal Majesty checks for a big creature of yours on triggering and again on resolving
why: It has an intervening "if" clause (CR 603.4).
turn: { active: B, step: end }
players:
  A:
    battlefield: [Colossal Majesty, { card: Onakke Ogre, as: ogre }, Centaur Courser]
  B:
    battlefield: [Mountain, Colossal Dreadmaw]
    hand: [Shock]
steps:
  - advance: { step: upkeep, active: A }
  - expect:
      stack: 1
  - { by: B, cast: Shock, targets: [ogre] }
  - resolve: all
  - expect:
      A: { hand: 0 }
  - advance: { step: upkeep, active: A }
  - expect:
      stack: 0
