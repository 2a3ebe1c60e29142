name: Temple of Plenty enters tapped, scries 1 and makes green or white
players:
  A:
    hand: [Temple of Plenty]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Plenty }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Plenty: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Plenty }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Plenty }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
