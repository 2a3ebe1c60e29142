name: Seismic Rupture deals 2 damage to each creature without flying
players:
  A:
    battlefield: [3 Mountain, Bear Cub]
    hand: [Seismic Rupture]
  B:
    battlefield: [Centaur Courser, Snapping Drake]
steps:
  - { by: A, cast: Seismic Rupture }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
      Centaur Courser: { damage: 2 }
      Snapping Drake: { zone: battlefield, damage: 0 }
      B: { life: 20 }
