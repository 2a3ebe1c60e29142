name: Uncharted Haven enters tapped and makes the chosen colour
players:
  A:
    hand: [Uncharted Haven, Llanowar Elves]
  B: {}
steps:
  - { by: A, play: Uncharted Haven }
  - { by: A, answer: red }
  - expect:
      Uncharted Haven: { tapped: true }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Llanowar Elves }
  - { by: A, activate: Uncharted Haven }
  - expect:
      A: { pool: [red] }
---
name: Uncharted Haven makes no mana without a chosen colour
players:
  A:
    battlefield: [Uncharted Haven]
  B: {}
steps:
  - { by: A, activate: Uncharted Haven }
  - expect:
      A: { pool: 0 }
