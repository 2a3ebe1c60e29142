name: Maalfeld Twins leaves two Zombies
players:
  A:
    battlefield: [9 Swamp]
    hand: [Maalfeld Twins, Murder]
  B: {}
steps:
  - { by: A, cast: Maalfeld Twins }
  - resolve: all
  - { by: A, cast: Murder, targets: [Maalfeld Twins] }
  - resolve: all
  - expect:
      A: { controls: { Zombie: 2 } }
