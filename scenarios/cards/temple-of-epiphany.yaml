name: Temple of Epiphany enters tapped, scries 1 and makes blue or red
players:
  A:
    hand: [Temple of Epiphany]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Epiphany }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Epiphany: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Epiphany }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Epiphany }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
