name: Macabre Waltz returns two of its caster's creature cards, and one of them may be the discard
players:
  A:
    battlefield: [2 Swamp]
    hand: [Macabre Waltz]
    graveyard: [Centaur Courser, Giant Spider, Shock]
  B:
    graveyard: [Walking Corpse]
steps:
  - refuse: { by: A, cast: Macabre Waltz, targets: [Shock] }
  - refuse: { by: A, cast: Macabre Waltz, targets: [Walking Corpse] }
  - { by: A, cast: Macabre Waltz, targets: [Centaur Courser, Giant Spider] }
  - resolve: all
  - { by: A, answer: [Giant Spider] }
  - expect:
      A: { hand: [Centaur Courser], graveyard: [Giant Spider, Shock, Macabre Waltz] }
---
name: Macabre Waltz with no targets still costs a discard
players:
  A:
    battlefield: [2 Swamp]
    hand: [Macabre Waltz, Forest]
  B: {}
steps:
  - { by: A, cast: Macabre Waltz }
  - resolve: all
  - expect:
      A: { hand: 0, graveyard: [Macabre Waltz, Forest] }
