name: Knight's Pledge gives a creature +2/+2 while it is attached
players:
  A:
    battlefield: [2 Plains, { card: Walking Corpse, as: corpse }, Millstone]
    hand: [{ card: Knight's Pledge, as: pledge }]
  B:
    battlefield: [2 Forest]
    hand: [Naturalize]
steps:
  - refuse: { by: A, cast: pledge, targets: [Millstone] }
  - { by: A, cast: pledge, targets: [corpse] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { power: 4, toughness: 4 }
  - { by: B, cast: Naturalize, targets: [pledge] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
