name: Beast-Kin Ranger grows for another creature
players:
  A:
    battlefield: [4 Forest]
    hand: [Beast-Kin Ranger, Llanowar Elves]
  B: {}
steps:
  - { by: A, cast: Beast-Kin Ranger }
  - resolve: all
  - expect:
      Beast-Kin Ranger: { power: 3, toughness: 3 }
  - { by: A, cast: Llanowar Elves }
  - resolve: all
  - expect:
      Beast-Kin Ranger: { power: 4, toughness: 3 }
