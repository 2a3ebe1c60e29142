name: Oakenform gives only the enchanted creature a lasting +3/+3
players:
  A:
    battlefield: [3 Forest, { card: Centaur Courser, as: courser }, { card: Giant Spider, as: spider }]
    hand: [Oakenform]
  B: {}
steps:
  - refuse: { by: A, cast: Oakenform, targets: [Forest] }
  - { by: A, cast: Oakenform, targets: [courser] }
  - resolve: all
  - advance: upkeep
  - expect:
      courser: { power: 6, toughness: 6 }
      spider: { power: 2 }
