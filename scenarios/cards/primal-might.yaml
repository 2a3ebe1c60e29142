name: Primal Might pumps a creature, which then fights
players:
  A:
    battlefield: [3 Forest, Bear Cub, Savannah Lions]
    hand: [Primal Might]
  B:
    battlefield: [Centaur Courser]
steps:
  - refuse: { by: A, cast: Primal Might, targets: [Bear Cub, Savannah Lions], x: 2 }
  - { by: A, cast: Primal Might, targets: [Bear Cub, Centaur Courser], x: 2 }
  - resolve: all
  - expect:
      Bear Cub: { power: 4, toughness: 4, damage: 3 }
      Centaur Courser: { zone: graveyard }
---
name: Primal Might still pumps when the other creature is an illegal target
players:
  A:
    battlefield: [3 Forest, Bear Cub]
    hand: [Primal Might]
  B:
    battlefield: [Island, Centaur Courser]
    hand: [Dive Down]
steps:
  - { by: A, cast: Primal Might, targets: [Bear Cub, Centaur Courser], x: 2 }
  - { by: B, cast: Dive Down, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Bear Cub: { power: 4, toughness: 4, damage: 0 }
      Centaur Courser: { damage: 0 }
---
name: Primal Might needs no second target
players:
  A:
    battlefield: [2 Forest, Bear Cub]
    hand: [Primal Might]
  B: {}
steps:
  - { by: A, cast: Primal Might, targets: [Bear Cub], x: 1 }
  - resolve: all
  - expect:
      Bear Cub: { power: 3, toughness: 3 }
