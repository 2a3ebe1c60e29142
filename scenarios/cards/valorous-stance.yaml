name: Valorous Stance destroys a creature with toughness 4 or greater
players:
  A:
    battlefield: [2 Plains]
    hand: [Valorous Stance]
  B:
    battlefield: [Serra Angel, Onakke Ogre]
steps:
  - refuse: { by: A, cast: Valorous Stance, targets: [Onakke Ogre], modes: [2] }
  - { by: A, cast: Valorous Stance, targets: [Serra Angel], modes: [2] }
  - resolve: all
  - expect:
      Serra Angel: { zone: graveyard }
---
name: Valorous Stance makes a creature indestructible for the turn
players:
  A:
    battlefield: [2 Plains, Bear Cub]
    hand: [Valorous Stance]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: B, cast: Murder, targets: [Bear Cub] }
  - { by: A, cast: Valorous Stance, targets: [Bear Cub], modes: [1] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield }
  - advance: upkeep
  - expect:
      Bear Cub: { lacks: [indestructible] }
