name: Befuddle takes four power for the turn and draws a card
players:
  A:
    battlefield: [3 Island]
    hand: [Befuddle]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Befuddle, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: -1, toughness: 3 }
      A: { hand: 1 }
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { power: 3 }
---
name: Befuddle draws nothing once its target is gone
why: A spell with no legal target left does not resolve (CR 608.2b).
players:
  A:
    battlefield: [3 Island]
    hand: [Befuddle]
  B:
    battlefield: [Mountain, { card: Walking Corpse, as: corpse }]
    hand: [Shock]
steps:
  - { by: A, cast: Befuddle, targets: [corpse] }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      A: { hand: 0 }
