name: Biogenic Upgrade distributes three counters, then doubles all that are there
players:
  A:
    battlefield: [6 Forest, Walking Corpse, { card: Centaur Courser, counters: { "+1/+1": 2 } }]
    hand: [Biogenic Upgrade]
  B: {}
steps:
  - { by: A, cast: Biogenic Upgrade, divide: { Walking Corpse: 2, Centaur Courser: 1 } }
  - resolve: all
  - expect:
      Walking Corpse: { counters: { "+1/+1": 4 } }
      Centaur Courser: { counters: { "+1/+1": 6 } }
