name: Anthem of Champions strengthens only your creatures
players:
  A:
    battlefield: [Forest, Plains, Walking Corpse]
    hand: [Anthem of Champions]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Anthem of Champions }
  - resolve: all
  - expect:
      Walking Corpse: { power: 3, toughness: 3 }
      Centaur Courser: { power: 3, toughness: 3 }
