name: Temple of Malice enters tapped, scries 1 and makes black or red
players:
  A:
    hand: [Temple of Malice]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Malice }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Malice: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Malice }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Malice }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
