name: Apothecary Stomper puts two counters on a creature
players:
  A:
    battlefield: [6 Forest, Walking Corpse]
    hand: [Apothecary Stomper]
  B: {}
steps:
  - { by: A, cast: Apothecary Stomper }
  - resolve: all
  - { by: A, answer: 1 }
  - { by: A, answer: [Walking Corpse] }
  - expect:
      Walking Corpse: { counters: { "+1/+1": 2 } }
---
name: Apothecary Stomper gains 4 life
players:
  A:
    battlefield: [6 Forest]
    hand: [Apothecary Stomper]
  B: {}
steps:
  - { by: A, cast: Apothecary Stomper }
  - resolve: all
  - { by: A, answer: 2 }
  - expect:
      A: { life: 24 }
