name: Gravedigger may return a creature card from your own graveyard
players:
  A:
    battlefield: [8 Swamp]
    hand: [2 Gravedigger]
    graveyard: [{ card: Walking Corpse, as: corpse }, { card: Field Creeper, as: creeper }, Shock]
  B:
    graveyard: [Centaur Courser]
steps:
  - { by: A, cast: Gravedigger }
  - resolve: all
  - expect:
      question: { by: A, options: [corpse, creeper] }
  - { by: A, answer: [creeper] }
  - { by: A, answer: true }
  - expect:
      creeper: { zone: hand }
  - { by: A, cast: Gravedigger }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      corpse: { zone: graveyard }
