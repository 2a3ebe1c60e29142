name: Ajani adds a counter, then gives flying and double strike
players:
  A:
    battlefield: [3 Plains, Walking Corpse]
    hand: [{ card: "Ajani, Caller of the Pride", as: ajani }]
  B: {}
steps:
  - { by: A, cast: ajani }
  - resolve: all
  - { by: A, activate: ajani, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { counters: { "+1/+1": 1 } }
      ajani: { counters: { loyalty: 5 } }
  - advance: { step: main1, active: A }
  - { by: A, activate: ajani, targets: [Walking Corpse], ability: 2 }
  - resolve: all
  - expect:
      Walking Corpse: { has: [flying, double strike] }
      ajani: { counters: { loyalty: 2 } }
---
name: Ajani makes a Cat for each point of life
players:
  A:
    life: 7
    battlefield: [{ card: "Ajani, Caller of the Pride", as: ajani, counters: { loyalty: 8 } }]
  B: {}
steps:
  - { by: A, activate: ajani, ability: 3 }
  - resolve: all
  - expect:
      A: { controls: { Cat: 7 } }
