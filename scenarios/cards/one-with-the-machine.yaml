name: One with the Machine draws for the costliest artifact its caster controls, not their sum
players:
  A:
    battlefield: [4 Island, Manalith, Millstone, Gigantosaurus]
    hand: [One with the Machine]
  B:
    battlefield: [Meteor Golem]
steps:
  - { by: A, cast: One with the Machine }
  - resolve: all
  - expect:
      A: { hand: 3 }
---
name: One with the Machine draws nothing without an artifact
players:
  A:
    battlefield: [4 Island]
    hand: [One with the Machine]
  B: {}
steps:
  - { by: A, cast: One with the Machine }
  - resolve: all
  - expect:
      A: { hand: 0 }
