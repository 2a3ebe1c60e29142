name: Reclamation Sage may destroy an artifact or enchantment, or decline
players:
  A:
    battlefield: [6 Forest]
    hand: [2 Reclamation Sage]
  B:
    battlefield: [Millstone, Omniscience, Centaur Courser]
steps:
  - { by: A, cast: Reclamation Sage }
  - resolve: all
  - expect:
      question: { by: A, options: [Millstone, Omniscience] }
  - { by: A, answer: [Omniscience] }
  - { by: A, answer: true }
  - { by: A, cast: Reclamation Sage }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      B: { graveyard: [Omniscience] }
