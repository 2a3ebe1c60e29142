name: Uncomfortable Chill weakens opposing creatures for the turn and draws a card
players:
  A:
    battlefield: [3 Island, { card: Walking Corpse, as: corpse }]
    hand: [Uncomfortable Chill]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Uncomfortable Chill }
  - resolve: all
  - expect:
      courser: { power: 1, toughness: 3 }
      corpse: { power: 2 }
      A: { hand: 1 }
  - advance: upkeep
  - expect:
      courser: { power: 3 }
