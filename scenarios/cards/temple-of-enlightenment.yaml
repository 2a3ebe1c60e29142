name: Temple of Enlightenment enters tapped, scries 1 and makes white or blue
players:
  A:
    hand: [Temple of Enlightenment]
    library: [Shock, 2 Forest]
  B: {}
steps:
  - { by: A, play: Temple of Enlightenment }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock] }
  - { by: A, answer: [Shock] }
  - expect:
      Temple of Enlightenment: { tapped: true }
      A: { library: [Forest, Forest, Shock] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Enlightenment }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Temple of Enlightenment }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
