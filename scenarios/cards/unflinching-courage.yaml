name: Unflinching Courage gives +2/+2, trample and lifelink
players:
  A:
    battlefield: [2 Forest, Plains, Bear Cub]
    hand: [Unflinching Courage]
  B:
    battlefield: [Llanowar Elves]
steps:
  - { by: A, cast: Unflinching Courage, targets: [Bear Cub] }
  - resolve: all
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: { Llanowar Elves: Bear Cub } }
  - advance: main2
  - expect:
      A: { life: 24 }
      B: { life: 17 }
      Bear Cub: { power: 4, toughness: 4 }
