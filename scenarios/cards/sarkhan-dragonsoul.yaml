name: Sarkhan, Dragonsoul pings the opposing side, then burns a player but not a creature
players:
  A:
    battlefield: [6 Mountain, Walking Corpse]
    hand: [{ card: "Sarkhan, Dragonsoul", as: sarkhan }]
  B:
    battlefield: [Llanowar Elves, { card: Centaur Courser, as: courser }, { card: Vivien Reid, as: vivien }]
steps:
  - { by: A, cast: sarkhan }
  - resolve: all
  - { by: A, activate: sarkhan }
  - resolve: all
  - expect:
      B: { life: 19, graveyard: [Llanowar Elves] }
      courser: { damage: 1 }
      Walking Corpse: { damage: 0 }
      vivien: { counters: { loyalty: 5 } }
      sarkhan: { counters: { loyalty: 7 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: sarkhan, ability: 2, targets: [courser] }
  - { by: A, activate: sarkhan, ability: 2, targets: [B] }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: sarkhan, ability: 2, targets: [vivien] }
  - resolve: all
  - expect:
      B: { life: 15 }
      vivien: { counters: { loyalty: 1 } }
      sarkhan: { counters: { loyalty: 1 } }
---
name: Sarkhan, Dragonsoul fetches any number of Dragon creatures
players:
  A:
    battlefield: [{ card: "Sarkhan, Dragonsoul", as: sarkhan, counters: { loyalty: 9 } }]
    library: [Shivan Dragon, Centaur Courser, Volcanic Dragon, Sarkhan's Whelp, Dragon's Hoard]
  B: {}
steps:
  - { by: A, activate: sarkhan, ability: 3 }
  - resolve: all
  - refuse: { by: A, answer: [Centaur Courser] }
  - refuse: { by: A, answer: [Dragon's Hoard] }
  - { by: A, answer: [Shivan Dragon, Volcanic Dragon] }
  - expect:
      A: { battlefield: [Shivan Dragon, Volcanic Dragon], library: 3 }
