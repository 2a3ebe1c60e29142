name: Mortify destroys a creature or an enchantment
players:
  A:
    battlefield: [2 Plains, 2 Swamp]
    pool: [2 green]
    hand: [2 Mortify]
  B:
    battlefield: [Bear Cub, Ajani's Welcome, Manalith]
steps:
  - refuse: { by: A, cast: Mortify, targets: [Manalith] }
  - { by: A, cast: Mortify, targets: [Bear Cub] }
  - { by: A, cast: Mortify, targets: [Ajani's Welcome] }
  - resolve: all
  - expect:
      B: { battlefield: [Manalith] }
