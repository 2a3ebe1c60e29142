name: Vivien Reid takes a creature or land from the top four
players:
  A:
    battlefield: [5 Forest]
    hand: [{ card: Vivien Reid, as: vivien }]
    library: [Shock, Island, Murder, Centaur Courser, Giant Spider]
  B: {}
steps:
  - { by: A, cast: vivien }
  - resolve: all
  - { by: A, activate: vivien }
  - resolve: all
  - expect:
      question: { by: A, options: [Island, Centaur Courser] }
  - { by: A, answer: [Island] }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: [Island, Giant Spider] }
      vivien: { counters: { loyalty: 6 } }
---
name: Vivien Reid destroys artifacts, enchantments and flyers but no other creature
players:
  A:
    battlefield: [{ card: Vivien Reid, as: vivien, counters: { loyalty: 10 } }]
  B:
    battlefield: [Millstone, Omniscience, Air Elemental, Giant Spider]
steps:
  - refuse: { by: A, activate: vivien, ability: 2, targets: [Giant Spider] }
  - { by: A, activate: vivien, ability: 2, targets: [Millstone] }
  - advance: { step: main1, active: A }
  - { by: A, activate: vivien, ability: 2, targets: [Omniscience] }
  - advance: { step: main1, active: A }
  - { by: A, activate: vivien, ability: 2, targets: [Air Elemental] }
  - resolve: all
  - expect:
      B: { battlefield: [Giant Spider] }
      vivien: { counters: { loyalty: 1 } }
---
name: Vivien Reid's emblem outlasts her and covers its owner's later creatures
players:
  A:
    battlefield: [3 Forest, { card: Vivien Reid, as: vivien, counters: { loyalty: 8 } }]
    hand: [{ card: Centaur Courser, as: courser }]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, activate: vivien, ability: 3 }
  - resolve: all
  - { by: A, cast: courser }
  - resolve: all
  - advance: upkeep
  - expect:
      vivien: { zone: graveyard }
      courser: { power: 5, toughness: 5, has: [vigilance, trample, indestructible] }
      Walking Corpse: { power: 2 }
