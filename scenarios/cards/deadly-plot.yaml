name: Deadly Plot destroys a planeswalker or returns a Zombie
players:
  A:
    battlefield: [8 Swamp]
    hand: [Deadly Plot, Deadly Plot]
    graveyard: [Walking Corpse, Centaur Courser]
  B:
    battlefield: [Vivien Reid]
steps:
  - { by: A, cast: Deadly Plot, targets: [Vivien Reid], modes: [1] }
  - resolve: all
  - refuse: { by: A, cast: Deadly Plot, targets: [Centaur Courser], modes: [2] }
  - { by: A, cast: Deadly Plot, targets: [Walking Corpse], modes: [2] }
  - resolve: all
  - expect:
      Vivien Reid: { zone: graveyard }
      Walking Corpse: { zone: battlefield, tapped: true }
