name: Aegis of the Heavens gives one creature +1/+7 for the turn
players:
  A:
    battlefield: [2 Plains, { card: Centaur Courser, as: courser }, Walking Corpse]
    hand: [Aegis of the Heavens]
  B: {}
steps:
  - refuse: { by: A, cast: Aegis of the Heavens, targets: [A] }
  - { by: A, cast: Aegis of the Heavens, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 4, toughness: 10 }
      Walking Corpse: { power: 2, toughness: 2 }
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { power: 3, toughness: 3 }
