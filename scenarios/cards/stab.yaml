name: Stab gives -2/-2 for the turn
players:
  A:
    battlefield: [Swamp]
    hand: [Stab]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Stab, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { power: 1, toughness: 1 }
  - advance: upkeep
  - expect:
      Centaur Courser: { power: 3, toughness: 3 }
