name: Luminous Bonds stops attacking and blocking but not abilities
players:
  A:
    battlefield: [3 Plains, { card: Walking Corpse, as: corpse }]
    hand: [Luminous Bonds]
  B:
    battlefield: [{ card: Goblin Motivator, as: goblin }]
steps:
  - { by: A, cast: Luminous Bonds, targets: [goblin] }
  - resolve: all
  - { by: A, attack: { corpse: B } }
  - refuse: { by: B, block: { goblin: corpse } }
  - { by: B, block: {} }
  - refuse: { by: B, attack: { goblin: A } }
  - { by: B, attack: {} }
  - advance: { step: main2, active: B }
  - { by: B, activate: goblin, targets: [goblin] }
  - resolve: all
  - expect:
      goblin: { has: [haste] }
