name: Inspiring Paladin gives first strike during your turn
players:
  A:
    battlefield: [3 Plains, { card: Walking Corpse, counters: { "+1/+1": 1 } }, Centaur Courser]
    hand: [Inspiring Paladin]
  B: {}
steps:
  - { by: A, cast: Inspiring Paladin }
  - resolve: all
  - expect:
      Inspiring Paladin: { has: [first strike] }
      Walking Corpse: { has: [first strike] }
      Centaur Courser: { lacks: [first strike] }
  - advance: upkeep
  - expect:
      Inspiring Paladin: { lacks: [first strike] }
      Walking Corpse: { lacks: [first strike] }
