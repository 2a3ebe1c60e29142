name: Bloodfell Caves enters tapped, gains 1 life and makes black or red
players:
  A:
    hand: [Bloodfell Caves]
  B: {}
steps:
  - { by: A, play: Bloodfell Caves }
  - resolve: all
  - expect:
      Bloodfell Caves: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Bloodfell Caves }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Bloodfell Caves }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
