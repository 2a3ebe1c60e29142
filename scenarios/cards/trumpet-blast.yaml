name: Trumpet Blast pumps only attackers, and lasts past combat to the end of the turn
players:
  A:
    battlefield: [3 Mountain, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [Trumpet Blast]
  B: {}
steps:
  - { by: A, attack: { courser: B } }
  - { by: A, cast: Trumpet Blast }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 15 }
      courser: { power: 5, toughness: 3 }
      corpse: { power: 2 }
  - advance: upkeep
  - expect:
      courser: { power: 3 }
