name: Dismal Backwater enters tapped, gains 1 life and makes blue or black
players:
  A:
    hand: [Dismal Backwater]
  B: {}
steps:
  - { by: A, play: Dismal Backwater }
  - resolve: all
  - expect:
      Dismal Backwater: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Dismal Backwater }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Dismal Backwater }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
