name: Strangling Spores kills toughness 3 and shrinks a larger creature for the turn
players:
  A:
    battlefield: [8 Swamp]
    hand: [2 Strangling Spores]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Thornhide Wolves, as: wolves }]
steps:
  - { by: A, cast: Strangling Spores, targets: [courser] }
  - { by: A, cast: Strangling Spores, targets: [wolves] }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
      wolves: { power: 1, toughness: 2 }
  - advance: upkeep
  - expect:
      wolves: { power: 4, toughness: 5 }
