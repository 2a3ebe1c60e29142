name: Temple of Malady enters tapped, scries 1 and makes black or green
players:
  A:
    hand: [Temple of Malady]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Malady }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Malady: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Malady }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Malady }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
