name: Talons of Wildwood gives +1/+1 and trample, and returns to hand only from the graveyard
players:
  A:
    battlefield: [5 Forest, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Talons of Wildwood, as: talons }]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: talons, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3, has: [trample] }
  - refuse: { by: A, activate: talons }
  - { by: B, cast: Murder, targets: [corpse] }
  - resolve: all
  - { by: A, activate: talons }
  - resolve: all
  - expect:
      talons: { zone: hand }
