name: Fleeting Flight gives a counter and flying, and prevents combat damage alone
players:
  A:
    battlefield: [Plains, Walking Corpse]
    hand: [Fleeting Flight]
  B:
    battlefield: [Mountain, Air Elemental]
    hand: [Shock]
steps:
  - { by: A, cast: Fleeting Flight, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { counters: { "+1/+1": 1 }, has: [flying] }
  - { by: A, attack: { Walking Corpse: B } }
  - { by: B, block: { Air Elemental: Walking Corpse } }
  - advance: main2
  - { by: B, cast: Shock, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { damage: 2 }
      Air Elemental: { damage: 3 }
