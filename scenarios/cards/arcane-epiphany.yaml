name: Arcane Epiphany costs {1} less with a Wizard
players:
  A:
    battlefield: [5 Island, Erudite Wizard]
    hand: [Arcane Epiphany]
  B: {}
steps:
  - { by: A, cast: Arcane Epiphany }
  - resolve: all
  - expect:
      A: { hand: 3 }
  - { by: A, activate: Island }
  - expect:
      A: { pool: [blue] }
---
name: Arcane Epiphany costs five without a Wizard
players:
  A:
    battlefield: [5 Island]
    hand: [Arcane Epiphany]
  B: {}
steps:
  - { by: A, cast: Arcane Epiphany }
  - resolve: all
  - expect:
      A: { hand: 3 }
  - refuse: { by: A, activate: Island }
