name: Joust Through hits only a creature in combat, and gains 1 life
players:
  A:
    battlefield: [2 Plains, Bear Cub]
    hand: [2 Joust Through]
  B:
    battlefield: [Centaur Courser, Walking Corpse]
steps:
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: { Centaur Courser: Bear Cub } }
  - refuse: { by: A, cast: Joust Through, targets: [Walking Corpse] }
  - { by: A, cast: Joust Through, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { zone: graveyard }
      A: { life: 21 }
  - { by: A, cast: Joust Through, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
      A: { life: 22 }
