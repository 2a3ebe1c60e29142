name: Kindled Fury lets a creature kill its blocker first
players:
  A:
    battlefield: [Mountain, Bear Cub]
    hand: [Kindled Fury]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: { Centaur Courser: Bear Cub } }
  - { by: A, cast: Kindled Fury, targets: [Bear Cub] }
  - resolve: all
  - advance: main2
  - expect:
      Bear Cub: { power: 3, toughness: 2, damage: 0, has: [first strike] }
      Centaur Courser: { zone: graveyard }
