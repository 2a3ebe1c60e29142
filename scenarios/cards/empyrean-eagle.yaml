name: Empyrean Eagle strengthens your other flyers
players:
  A:
    battlefield: [2 Plains, Island, Air Elemental, Walking Corpse]
    hand: [Empyrean Eagle]
  B: {}
steps:
  - { by: A, cast: Empyrean Eagle }
  - resolve: all
  - expect:
      Air Elemental: { power: 5, toughness: 5 }
      Walking Corpse: { power: 2, toughness: 2 }
      Empyrean Eagle: { power: 2, toughness: 3 }
