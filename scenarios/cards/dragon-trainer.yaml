name: Dragon Trainer brings a Dragon
players:
  A:
    battlefield: [5 Mountain]
    hand: [Dragon Trainer]
  B: {}
steps:
  - { by: A, cast: Dragon Trainer }
  - resolve: all
  - expect:
      Dragon: { power: 4, toughness: 4, has: [flying], colors: [red] }
