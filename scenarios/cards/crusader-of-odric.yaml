name: Crusader of Odric counts your creatures
players:
  A:
    battlefield: [3 Plains, 2 Walking Corpse]
    hand: [Crusader of Odric]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Crusader of Odric }
  - resolve: all
  - expect:
      Crusader of Odric: { power: 3, toughness: 3 }
