name: Vampire Soulcaller returns your creature card to hand, and can't block
players:
  A:
    battlefield: [5 Swamp, Wall of Vines]
    hand: [Vampire Soulcaller]
    graveyard: [Walking Corpse, Shock]
  B:
    battlefield: [Bear Cub]
    graveyard: [Centaur Courser]
steps:
  - { by: A, cast: Vampire Soulcaller }
  - resolve: all
  - expect:
      A: { hand: [Walking Corpse] }
      Vampire Soulcaller: { has: [flying] }
  - { by: B, attack: { Bear Cub: A } }
  - refuse: { by: A, block: { Vampire Soulcaller: Bear Cub } }
