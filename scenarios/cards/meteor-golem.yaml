name: Meteor Golem destroys an opposing nonland permanent
players:
  A:
    battlefield: [7 Plains, Millstone]
    hand: [Meteor Golem]
  B:
    battlefield: [Forest, Manalith, Centaur Courser]
steps:
  - { by: A, cast: Meteor Golem }
  - resolve: all
  - expect:
      question: { by: A, options: [Manalith, Centaur Courser] }
  - { by: A, answer: [Manalith] }
  - expect:
      B: { graveyard: [Manalith] }
