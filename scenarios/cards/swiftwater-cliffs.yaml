name: Swiftwater Cliffs enters tapped, gains 1 life and makes blue or red
players:
  A:
    hand: [Swiftwater Cliffs]
  B: {}
steps:
  - { by: A, play: Swiftwater Cliffs }
  - resolve: all
  - expect:
      Swiftwater Cliffs: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Swiftwater Cliffs }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Swiftwater Cliffs }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
