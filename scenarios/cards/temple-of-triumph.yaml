name: Temple of Triumph enters tapped, scries 1 and makes red or white
players:
  A:
    hand: [Temple of Triumph]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Triumph }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Triumph: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Triumph }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Triumph }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
