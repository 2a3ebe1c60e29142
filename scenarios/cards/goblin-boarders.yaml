name: Goblin Boarders has a counter after an attack
players:
  A:
    battlefield: [3 Mountain, Walking Corpse]
    hand: [Goblin Boarders]
  B: {}
steps:
  - { by: A, attack: { Walking Corpse: B } }
  - advance: main2
  - { by: A, cast: Goblin Boarders }
  - resolve: all
  - expect:
      Goblin Boarders: { counters: { "+1/+1": 1 } }
---
name: Goblin Boarders has none without one
players:
  A:
    battlefield: [3 Mountain]
    hand: [Goblin Boarders]
  B: {}
steps:
  - { by: A, cast: Goblin Boarders }
  - resolve: all
  - expect:
      Goblin Boarders: { counters: { "+1/+1": 0 } }
