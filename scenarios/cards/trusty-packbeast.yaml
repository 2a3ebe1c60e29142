name: Trusty Packbeast returns an artifact from its controller's graveyard
players:
  A:
    battlefield: [3 Plains]
    hand: [Trusty Packbeast]
    graveyard: [Millstone, Field Creeper, Shock]
  B:
    graveyard: [Manalith]
steps:
  - { by: A, cast: Trusty Packbeast }
  - resolve: all
  - expect:
      question: { by: A, options: [Millstone, Field Creeper] }
  - { by: A, answer: [Millstone] }
  - expect:
      A: { hand: [Millstone] }
