name: Temple of Silence enters tapped, scries 1 and makes white or black
players:
  A:
    hand: [Temple of Silence]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Silence }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Silence: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Silence }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Silence }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
