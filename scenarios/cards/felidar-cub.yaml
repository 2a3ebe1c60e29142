name: Felidar Cub is sacrificed to destroy an enchantment
players:
  A:
    battlefield: [2 Plains]
    hand: [Felidar Cub]
  B:
    battlefield: [Ajani's Welcome]
steps:
  - { by: A, cast: Felidar Cub }
  - resolve: all
  - { by: A, activate: Felidar Cub, targets: [Ajani's Welcome] }
  - resolve: all
  - expect:
      Ajani's Welcome: { zone: graveyard }
      Felidar Cub: { zone: graveyard }
