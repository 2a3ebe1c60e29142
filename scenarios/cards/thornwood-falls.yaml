name: Thornwood Falls enters tapped, gains 1 life and makes green or blue
players:
  A:
    hand: [Thornwood Falls]
  B: {}
steps:
  - { by: A, play: Thornwood Falls }
  - resolve: all
  - expect:
      Thornwood Falls: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Thornwood Falls }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Thornwood Falls }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
