name: Tranquil Cove enters tapped, gains 1 life and makes white or blue
players:
  A:
    hand: [Tranquil Cove]
  B: {}
steps:
  - { by: A, play: Tranquil Cove }
  - resolve: all
  - expect:
      Tranquil Cove: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Tranquil Cove }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Tranquil Cove }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
