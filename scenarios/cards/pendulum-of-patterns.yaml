name: Pendulum of Patterns gains 3 life, then is sacrificed as the cost of a card
players:
  A:
    battlefield: [7 Plains]
    hand: [{ card: Pendulum of Patterns, as: pendulum }]
  B: {}
steps:
  - { by: A, cast: pendulum }
  - resolve: all
  - { by: A, activate: pendulum }
  - expect:
      pendulum: { zone: graveyard }
      A: { life: 23, hand: 0 }
  - resolve: all
  - expect:
      A: { hand: 1 }
