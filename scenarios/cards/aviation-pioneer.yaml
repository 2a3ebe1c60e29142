name: Aviation Pioneer brings a flying Thopter
players:
  A:
    battlefield: [3 Island]
    hand: [Aviation Pioneer]
  B: {}
steps:
  - { by: A, cast: Aviation Pioneer }
  - resolve: all
  - expect:
      Thopter: { controller: A, power: 1, toughness: 1, types: [Artifact, Creature], colors: [], has: [flying] }
