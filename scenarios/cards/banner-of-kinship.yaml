name: Banner of Kinship counts the chosen type as it enters
players:
  A:
    battlefield: [5 Plains, { card: Walking Corpse, as: corpse }, Walking Corpse, Centaur Courser]
    hand: [Banner of Kinship]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Banner of Kinship }
  - resolve: all
  - { by: A, answer: Zombie }
  - expect:
      Banner of Kinship: { counters: { fellowship: 2 } }
      corpse: { power: 4, toughness: 4 }
      Centaur Courser: { power: 3, toughness: 3 }
      B/Walking Corpse: { power: 2, toughness: 2 }
