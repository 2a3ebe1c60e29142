name: Quick-Draw Katana works only during your turn
players:
  A:
    battlefield: [4 Plains, Bear Cub]
    hand: [Quick-Draw Katana]
  B: {}
steps:
  - { by: A, cast: Quick-Draw Katana }
  - resolve: all
  - { by: A, activate: Quick-Draw Katana, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { power: 4, toughness: 2, has: [first strike] }
  - advance: { step: upkeep, active: B }
  - expect:
      Bear Cub: { power: 2, toughness: 2, lacks: [first strike] }
