name: Vampire Interloper flies and can't block
players:
  A:
    battlefield: [2 Swamp, Wall of Vines]
    hand: [Vampire Interloper]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Vampire Interloper }
  - resolve: all
  - { by: B, attack: { Bear Cub: A } }
  - refuse: { by: A, block: { Vampire Interloper: Bear Cub } }
  - expect:
      Vampire Interloper: { has: [flying] }
