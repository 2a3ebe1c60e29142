name: Doublecast copies only your next instant or sorcery, with new targets if you like
players:
  A:
    battlefield: [5 Mountain]
    hand: [Doublecast, Goblin Motivator, 2 Shock]
  B:
    battlefield: [Mountain, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Shock, as: theirs }]
steps:
  - { by: A, cast: Doublecast }
  - resolve: all
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - { by: B, cast: theirs, targets: [A] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, answer: [corpse] }
  - expect:
      corpse: { zone: graveyard }
      A: { life: 18 }
      B: { life: 18 }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 16 }
---
name: Doublecast on Doublecast copies the following spell twice
players:
  A:
    battlefield: [7 Mountain]
    hand: [2 Doublecast, Crash Through]
  B: {}
steps:
  - { by: A, cast: Doublecast }
  - resolve: all
  - { by: A, cast: Doublecast }
  - resolve: all
  - { by: A, cast: Crash Through }
  - resolve: all
  - expect:
      A: { hand: 3 }
---
name: An unused Doublecast ends with the turn
players:
  A:
    battlefield: [3 Mountain]
    hand: [Doublecast, Shock]
  B: {}
steps:
  - { by: A, cast: Doublecast }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - { by: A, cast: Shock, targets: [B] }
  - expect:
      stack: 1
