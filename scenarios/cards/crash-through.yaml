name: Crash Through gives trample to the creatures you have now, and draws
why: The affected set is fixed on resolution (CR 611.2c).
players:
  A:
    battlefield: [2 Mountain, { card: Walking Corpse, as: corpse }]
    hand: [Crash Through, { card: Goblin Motivator, as: goblin }]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Crash Through }
  - resolve: all
  - { by: A, cast: goblin }
  - resolve: all
  - expect:
      A: { hand: [Plains] }
      corpse: { has: [trample] }
      goblin: { lacks: [trample] }
      courser: { lacks: [trample] }
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { lacks: [trample] }
