name: Pegasus Courser lifts another attacker for the turn
players:
  A:
    battlefield: [3 Plains, { card: Centaur Courser, as: centaur }, { card: Walking Corpse, as: corpse }, Giant Spider]
    hand: [{ card: Pegasus Courser, as: pegasus }]
  B:
    battlefield: [{ card: Thornhide Wolves, as: wolves }]
steps:
  - { by: A, cast: pegasus }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { pegasus: B, centaur: B, corpse: B } }
  - expect:
      question: { by: A, options: [centaur, corpse] }
  - { by: A, answer: [centaur] }
  - resolve: all
  - refuse: { by: B, block: { wolves: centaur } }
  - { by: B, block: {} }
  - advance: main2
  - expect:
      B: { life: 14 }
      centaur: { has: [flying] }
  - advance: upkeep
  - expect:
      centaur: { lacks: [flying] }
