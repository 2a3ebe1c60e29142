name: Joraga Invocation makes the defender spread blockers over every attacker
players:
  A:
    battlefield: [6 Forest, Bear Cub, Centaur Courser]
    hand: [Joraga Invocation]
  B:
    battlefield: [Walking Corpse, Onakke Ogre]
steps:
  - { by: A, cast: Joraga Invocation }
  - resolve: all
  - expect:
      Bear Cub: { power: 5, toughness: 5 }
      Centaur Courser: { power: 6, toughness: 6 }
      Walking Corpse: { power: 2, toughness: 2 }
  - { by: A, attack: { Bear Cub: B, Centaur Courser: B } }
  - refuse: { by: B, block: {} }
  - refuse: { by: B, block: { Walking Corpse: Bear Cub, Onakke Ogre: Bear Cub } }
  - { by: B, block: { Walking Corpse: Centaur Courser, Onakke Ogre: Bear Cub } }
  - advance: main2
  - expect:
      B: { life: 20, battlefield: 0 }
