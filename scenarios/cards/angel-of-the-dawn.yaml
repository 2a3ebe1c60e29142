name: Angel of the Dawn boosts the creatures you have as its trigger resolves, for the turn
why: The affected set is fixed on resolution (CR 611.2c).
players:
  A:
    battlefield: [6 Plains, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Angel of the Dawn, as: angel }, { card: Rustwing Falcon, as: falcon }]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: angel }
  - resolve: all
  - { by: A, cast: falcon }
  - resolve: all
  - expect:
      angel: { power: 4, toughness: 4, has: [flying, vigilance] }
      corpse: { power: 3, toughness: 3, has: [vigilance] }
      falcon: { power: 1, lacks: [vigilance] }
      courser: { power: 3, lacks: [vigilance] }
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { power: 2, toughness: 2, lacks: [vigilance] }
