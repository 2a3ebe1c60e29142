name: Demanding Dragon deals no damage if the opponent sacrifices a creature
players:
  A:
    battlefield: [5 Mountain]
    hand: [{ card: Demanding Dragon, as: dragon }]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: dragon }
  - resolve: all
  - expect:
      question: { by: B, options: [corpse, courser] }
  - { by: B, answer: [corpse] }
  - expect:
      B: { life: 20, battlefield: [Centaur Courser] }
      dragon: { has: [flying] }
---
name: Demanding Dragon deals five to the chosen opponent who declines
players:
  A:
    battlefield: [5 Mountain]
    hand: [Demanding Dragon]
  B:
    battlefield: [Walking Corpse]
  C:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Demanding Dragon }
  - resolve: all
  - refuse: { by: A, answer: [A] }
  - { by: A, answer: [C] }
  - { by: C, answer: [] }
  - expect:
      B: { life: 20 }
      C: { life: 15, battlefield: 1 }
---
name: Demanding Dragon deals five to an opponent with no creature
players:
  A:
    battlefield: [5 Mountain]
    hand: [Demanding Dragon]
  B: {}
steps:
  - { by: A, cast: Demanding Dragon }
  - resolve: all
  - expect:
      B: { life: 15 }
