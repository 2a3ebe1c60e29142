name: Eaten by Piranhas leaves a plain black Skeleton
players:
  A:
    battlefield: [2 Island]
    hand: [Eaten by Piranhas]
  B:
    battlefield: [Darksteel Colossus]
steps:
  - { by: A, cast: Eaten by Piranhas, targets: [Darksteel Colossus] }
  - resolve: all
  - expect:
      Darksteel Colossus:
        { power: 1, toughness: 1, types: [Creature], subtypes: [Skeleton], colors: [black], lacks: [trample] }
