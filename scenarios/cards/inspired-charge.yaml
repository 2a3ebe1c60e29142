name: Inspired Charge gives +2/+1 to the creatures you have now, for the turn
why: The affected set is fixed on resolution (CR 611.2c).
players:
  A:
    battlefield: [5 Plains, { card: Walking Corpse, as: corpse }]
    hand: [Inspired Charge, { card: Rustwing Falcon, as: falcon }]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Inspired Charge }
  - resolve: all
  - { by: A, cast: falcon }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 3 }
      falcon: { power: 1 }
      courser: { power: 3 }
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { power: 2, toughness: 2 }
