name: Arcanis the Omnipotent draws three cards and returns to hand
players:
  A:
    battlefield: [6 Island]
    hand: [Arcanis the Omnipotent]
  B: {}
steps:
  - { by: A, cast: Arcanis the Omnipotent }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: Arcanis the Omnipotent }
  - resolve: all
  - expect:
      A: { hand: 4 }
  - { by: A, activate: Arcanis the Omnipotent, ability: 2 }
  - resolve: all
  - expect:
      Arcanis the Omnipotent: { zone: hand }
