name: Swiftfoot Boots gives hexproof and haste to the creature that wears them
players:
  A:
    battlefield: [4 Plains, { card: Bear Cub, sick: true }, { card: Walking Corpse, sick: true }]
    hand: [Swiftfoot Boots]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Swiftfoot Boots }
  - resolve: all
  - { by: A, activate: Swiftfoot Boots, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, activate: Swiftfoot Boots, targets: [Bear Cub] }
  - resolve: all
  - refuse: { by: B, cast: Shock, targets: [Bear Cub] }
  - refuse: { by: A, attack: { Walking Corpse: B } }
  - { by: A, attack: { Bear Cub: B } }
  - advance: main2
  - expect:
      B: { life: 18 }
