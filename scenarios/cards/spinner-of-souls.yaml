name: Spinner of Souls digs to a creature card when another nontoken creature of yours dies
players:
  A:
    battlefield: [3 Forest, Bear Cub]
    hand: [Spinner of Souls]
    library: [Shock, Centaur Courser, Island]
  B:
    battlefield: [Mountain]
    hand: [{ card: Shock, as: theirs }]
steps:
  - { by: A, cast: Spinner of Souls }
  - resolve: all
  - { by: B, cast: theirs, targets: [Bear Cub] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: [Centaur Courser], library: [Island, Shock] }
      Spinner of Souls: { has: [reach] }
---
name: Spinner of Souls sees those that die with it, but not itself, tokens or opposing creatures
players:
  A:
    battlefield:
      [Spinner of Souls, 4 Plains, Bear Cub, { token: { types: [creature], subtypes: [Cat], power: 1, toughness: 1 } }]
    hand: [Day of Judgment]
    library: [Shock, Centaur Courser]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Day of Judgment }
  - resolve: top
  - expect:
      stack: 1
  - resolve: all
  - { by: A, answer: false }
  - expect:
      A: { hand: 0, library: [Shock, Centaur Courser] }
---
name: Spinner of Souls takes nothing from a library with no creature card
players:
  A:
    battlefield: [Spinner of Souls, Bear Cub, Mountain]
    hand: [Shock]
    library: [3 Island]
  B: {}
steps:
  - { by: A, cast: Shock, targets: [Bear Cub] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: 0, library: 3 }
