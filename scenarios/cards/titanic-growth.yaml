name: Titanic Growth outgrows a burn spell, and ends together with the damage
why: CR 514.2.
players:
  A:
    battlefield: [2 Forest, { card: Centaur Courser, as: courser }]
    hand: [Titanic Growth]
  B:
    battlefield: [2 Mountain]
    hand: [Lightning Strike]
steps:
  - { by: B, cast: Lightning Strike, targets: [courser] }
  - { by: A, cast: Titanic Growth, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 7, toughness: 7, damage: 3 }
  - advance: upkeep
  - expect:
      courser: { zone: battlefield, toughness: 3, damage: 0 }
