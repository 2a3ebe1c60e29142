name: Leyline Axe gives a bonus, double strike and trample
players:
  A:
    battlefield: [7 Plains, Bear Cub]
    hand: [Leyline Axe]
  B:
    battlefield: [Savannah Lions]
steps:
  - { by: A, cast: Leyline Axe }
  - resolve: all
  - { by: A, activate: Leyline Axe, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { power: 3, toughness: 3, has: [double strike, trample] }
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: { Savannah Lions: Bear Cub } }
  - advance: main2
  - expect:
      B: { life: 15 }
