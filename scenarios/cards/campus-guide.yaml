name: Campus Guide puts a basic land on top
players:
  A:
    battlefield: [2 Plains]
    hand: [Campus Guide]
    library: [9 Shock, Island, 9 Shock]
  B: {}
steps:
  - { by: A, cast: Campus Guide }
  - resolve: all
  - { by: A, answer: [Island] }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: [Island] }
