name: Ayli gains toughness in life, and exiles at 10 above the starting total
players:
  A:
    life: 26
    battlefield: [3 Plains, 3 Swamp, { card: Centaur Courser, counters: { "+1/+1": 1 } }, Walking Corpse]
    hand: [{ card: "Ayli, Eternal Pilgrim", as: ayli }]
  B:
    battlefield: [Millstone]
steps:
  - { by: A, cast: ayli }
  - resolve: all
  - refuse: { by: A, activate: ayli, targets: [Millstone], ability: 2, pay: [Walking Corpse] }
  - { by: A, activate: ayli, pay: [Centaur Courser] }
  - resolve: all
  - expect:
      A: { life: 30 }
  - advance: { step: main1, active: A }
  - { by: A, activate: ayli, targets: [Millstone], ability: 2, pay: [Walking Corpse] }
  - resolve: all
  - expect:
      Millstone: { zone: exile }
