name: Vivien of the Arkbow adds counters to up to one creature, and has a creature bite
players:
  A:
    battlefield: [6 Forest, { card: Centaur Courser, as: courser }]
    hand: [{ card: Vivien of the Arkbow, as: vivien }]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
steps:
  - { by: A, cast: vivien }
  - resolve: all
  - { by: A, activate: vivien }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: vivien, targets: [courser] }
  - resolve: all
  - expect:
      courser: { counters: { "+1/+1": 2 } }
      vivien: { counters: { loyalty: 9 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: vivien, ability: 2, targets: [dreadmaw, courser] }
  - { by: A, activate: vivien, ability: 2, targets: [courser, dreadmaw] }
  - resolve: all
  - expect:
      dreadmaw: { damage: 5 }
      courser: { damage: 0 }
      vivien: { counters: { loyalty: 6 } }
---
name: Vivien of the Arkbow's overrun covers only the creatures present, for the turn
players:
  A:
    battlefield:
      [
        Forest,
        { card: Vivien of the Arkbow, as: vivien, counters: { loyalty: 9 } },
        { card: Centaur Courser, as: courser },
      ]
    hand: [{ card: Llanowar Elves, as: elves }]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, activate: vivien, ability: 3 }
  - resolve: all
  - { by: A, cast: elves }
  - resolve: all
  - expect:
      courser: { power: 7, toughness: 7, has: [trample] }
      elves: { power: 1, lacks: [trample] }
      Walking Corpse: { power: 2 }
  - advance: upkeep
  - expect:
      courser: { power: 3, lacks: [trample] }
