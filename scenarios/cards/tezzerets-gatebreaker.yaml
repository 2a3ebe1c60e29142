name: Tezzeret's Gatebreaker takes a blue or an artifact card from the top five
players:
  A:
    battlefield: [4 Island]
    hand: [Tezzeret's Gatebreaker]
    library: [Shock, Cancel, 2 Forest, Millstone, Divination]
  B: {}
steps:
  - { by: A, cast: Tezzeret's Gatebreaker }
  - resolve: all
  - expect:
      question: { by: A, options: [Cancel, Millstone] }
  - { by: A, answer: [Millstone] }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: [Millstone, Divination], library: 4 }
---
name: Tezzeret's Gatebreaker makes even later arrivals unblockable
why: It changes a rule and no characteristics, so its set is not fixed (CR 611.2c).
players:
  A:
    battlefield:
      [6 Island, 10 Mountain, { card: Tezzeret's Gatebreaker, as: gate }, { card: Centaur Courser, as: courser }]
    hand: [{ card: Hostile Minotaur, as: minotaur }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, activate: gate }
  - resolve: all
  - { by: A, cast: minotaur }
  - resolve: all
  - { by: A, attack: { courser: B, minotaur: B } }
  - refuse: { by: B, block: { wall: courser } }
  - refuse: { by: B, block: { wall: minotaur } }
  - { by: B, block: {} }
  - advance: main2
  - expect:
      B: { life: 14 }
      gate: { zone: graveyard }
  - advance: { step: main1, active: A }
  - { by: A, attack: { courser: B } }
  - { by: B, block: { wall: courser } }
