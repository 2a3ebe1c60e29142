name: Ravenous Harpy grows by eating another of its controller's creatures
players:
  A:
    battlefield: [4 Swamp, Walking Corpse]
    hand: [{ card: Ravenous Harpy, as: harpy }]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: harpy }
  - resolve: all
  - refuse: { by: A, activate: harpy, pay: [harpy] }
  - refuse: { by: A, activate: harpy, pay: [Centaur Courser] }
  - { by: A, activate: harpy, pay: [Walking Corpse] }
  - resolve: all
  - expect:
      harpy: { power: 2, toughness: 3, counters: { "+1/+1": 1 }, has: [flying] }
      A: { graveyard: [Walking Corpse] }
