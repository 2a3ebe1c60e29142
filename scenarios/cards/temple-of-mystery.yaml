name: Temple of Mystery enters tapped, scries 1 and makes green or blue
players:
  A:
    hand: [Temple of Mystery]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Mystery }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Mystery: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Mystery }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Mystery }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
