name: Twinblade Blessing gives double strike in the middle of combat
players:
  A:
    battlefield: [3 Plains, Bear Cub]
    hand: [Twinblade Blessing]
  B: {}
steps:
  - { by: A, attack: { Bear Cub: B } }
  - { by: A, cast: Twinblade Blessing, targets: [Bear Cub] }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 16 }
