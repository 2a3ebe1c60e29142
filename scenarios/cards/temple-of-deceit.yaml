name: Temple of Deceit enters tapped, scries 1 and makes blue or black
players:
  A:
    hand: [Temple of Deceit]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Deceit }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Deceit: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Deceit }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Deceit }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
