name: Revitalize gains 3 life and draws a card on an opponent's turn
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [2 Plains]
    hand: [Revitalize]
  B: {}
steps:
  - { by: A, cast: Revitalize }
  - resolve: all
  - expect:
      A: { life: 23, hand: [Plains] }
      B: { life: 20, hand: 0 }
