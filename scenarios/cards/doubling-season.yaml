name: Doubling Season doubles tokens and counters
players:
  A:
    battlefield: [5 Forest, 2 Mountain, Plains, Walking Corpse]
    hand: [Doubling Season, Dragon Fodder, Fleeting Flight]
  B: {}
steps:
  - { by: A, cast: Doubling Season }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, cast: Dragon Fodder }
  - resolve: all
  - { by: A, cast: Fleeting Flight, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      A: { controls: { Goblin: 4 } }
      Walking Corpse: { counters: { "+1/+1": 2 } }
---
name: Doubling Season doubles a planeswalker's starting loyalty but not its costs
players:
  A:
    battlefield: [Doubling Season, 3 Plains]
    hand: [{ card: "Ajani, Caller of the Pride", as: ajani }]
  B: {}
steps:
  - { by: A, cast: ajani }
  - resolve: all
  - expect:
      ajani: { counters: { loyalty: 8 } }
  - { by: A, activate: ajani, targets: [] }
  - resolve: all
  - expect:
      ajani: { counters: { loyalty: 9 } }
