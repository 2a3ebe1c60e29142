name: Inspiring Call draws for and protects creatures with counters
players:
  A:
    battlefield: [3 Forest, { card: Walking Corpse, counters: { "+1/+1": 2 } }, Centaur Courser]
    hand: [Inspiring Call]
  B:
    battlefield: [{ card: Colossal Dreadmaw, counters: { "+1/+1": 1 } }]
steps:
  - { by: A, cast: Inspiring Call }
  - resolve: all
  - expect:
      A: { hand: 1 }
      Walking Corpse: { has: [indestructible] }
      Centaur Courser: { lacks: [indestructible] }
