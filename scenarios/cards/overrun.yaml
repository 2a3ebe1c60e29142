name: Overrun affects the creatures that you control as it resolves
players:
  A:
    battlefield: [7 Forest, Centaur Courser]
    hand: [Overrun, Bear Cub]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Overrun }
  - resolve: all
  - { by: A, cast: Bear Cub }
  - resolve: all
  - expect:
      Centaur Courser: { power: 6, toughness: 6, has: [trample] }
      Bear Cub: { power: 2, toughness: 2, lacks: [trample] }
      Walking Corpse: { power: 2, toughness: 2 }
