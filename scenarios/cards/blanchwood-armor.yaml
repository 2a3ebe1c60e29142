name: Blanchwood Armor keeps count of its own controller's Forests
players:
  A:
    battlefield: [2 Forest, Plains]
    hand: [Blanchwood Armor, { card: Forest, as: third }]
  B:
    battlefield: [5 Forest, { card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Blanchwood Armor, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
  - { by: A, play: third }
  - expect:
      corpse: { power: 5, toughness: 5 }
