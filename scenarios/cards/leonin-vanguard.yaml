name: With three creatures, Leonin Vanguard grows and gains a life in your own combat
players:
  A:
    battlefield: [Plains, 2 Walking Corpse]
    hand: [{ card: Leonin Vanguard, as: cat }]
  B: {}
steps:
  - { by: A, cast: cat }
  - resolve: all
  - advance: begin_combat
  - resolve: all
  - expect:
      cat: { power: 2, toughness: 2 }
      A: { life: 21 }
  - advance: { step: begin_combat, active: B }
  - expect:
      stack: 0
      cat: { power: 1, toughness: 1 }
---
name: Leonin Vanguard counts your creatures on triggering and again on resolving
why: It has an intervening "if" clause (CR 603.4).
players:
  A:
    battlefield: [{ card: Leonin Vanguard, as: cat }, { card: Walking Corpse, as: corpse }, Centaur Courser]
  B:
    battlefield: [Mountain, Giant Spider]
    hand: [Shock]
steps:
  - advance: begin_combat
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      cat: { power: 1 }
      A: { life: 20 }
  - advance: { step: begin_combat, active: A }
  - expect:
      stack: 0
