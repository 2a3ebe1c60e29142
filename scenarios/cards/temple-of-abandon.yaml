name: Temple of Abandon enters tapped, scries 1 and makes red or green
players:
  A:
    hand: [Temple of Abandon]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Abandon }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Abandon: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Abandon }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Abandon }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
