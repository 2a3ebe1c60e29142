name: Riddlemaster Sphinx may bounce an opposing creature, or decline
players:
  A:
    battlefield: [12 Island]
    hand: [2 Riddlemaster Sphinx]
  B:
    battlefield: [Centaur Courser, Giant Spider]
steps:
  - { by: A, cast: Riddlemaster Sphinx }
  - resolve: all
  - expect:
      question: { by: A, options: [Centaur Courser, Giant Spider] }
  - { by: A, answer: [Giant Spider] }
  - { by: A, answer: true }
  - { by: A, cast: Riddlemaster Sphinx }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      B: { hand: [Giant Spider], battlefield: [Centaur Courser] }
