name: Cavalry Drillmaster gives a creature +2/+0 and first strike for the turn
players:
  A:
    battlefield: [2 Plains, { card: Walking Corpse, as: corpse }]
    hand: [Cavalry Drillmaster]
  B: {}
steps:
  - { by: A, cast: Cavalry Drillmaster }
  - resolve: all
  - { by: A, answer: [corpse] }
  - expect:
      corpse: { power: 4, toughness: 2, has: [first strike] }
      Cavalry Drillmaster: { power: 2, lacks: [first strike] }
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { power: 2, lacks: [first strike] }
