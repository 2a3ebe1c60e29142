name: Blood Divination costs one of your creatures and draws three
players:
  A:
    battlefield: [4 Swamp, { card: Walking Corpse, as: corpse }]
    hand: [Blood Divination]
  B:
    battlefield: [Centaur Courser]
steps:
  - refuse: { by: A, cast: Blood Divination, pay: [Centaur Courser] }
  - { by: A, cast: Blood Divination, pay: [corpse] }
  - expect:
      corpse: { zone: graveyard }
      stack: 1
  - resolve: all
  - expect:
      A: { hand: 3 }
---
name: Blood Divination cannot be cast without a creature
players:
  A:
    battlefield: [4 Swamp]
    hand: [Blood Divination]
  B: {}
steps:
  - refuse: { by: A, cast: Blood Divination }
