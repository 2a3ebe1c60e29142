name: Elvish Archdruid leads Elves and makes mana for each
players:
  A:
    battlefield: [3 Forest, Llanowar Elves]
    hand: [Elvish Archdruid]
  B:
    battlefield: [Llanowar Elves]
steps:
  - { by: A, cast: Elvish Archdruid }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: Elvish Archdruid }
  - expect:
      A: { pool: [2 green] }
      A/Llanowar Elves: { power: 2, toughness: 2 }
      B/Llanowar Elves: { power: 1, toughness: 1 }
