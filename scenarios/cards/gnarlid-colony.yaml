name: Gnarlid Colony has counters and trample if kicked
players:
  A:
    battlefield: [5 Forest]
    hand: [Gnarlid Colony]
  B: {}
steps:
  - { by: A, cast: Gnarlid Colony, method: kicker }
  - resolve: all
  - expect:
      Gnarlid Colony: { counters: { "+1/+1": 2 }, has: [trample] }
---
name: Gnarlid Colony gives trample only to creatures with counters
players:
  A:
    battlefield: [2 Forest, { card: Walking Corpse, counters: { "+1/+1": 1 } }]
    hand: [Gnarlid Colony]
  B: {}
steps:
  - { by: A, cast: Gnarlid Colony }
  - resolve: all
  - expect:
      Gnarlid Colony: { counters: { "+1/+1": 0 }, lacks: [trample] }
      Walking Corpse: { has: [trample] }
