name: Clinquant Skymage grows for each card drawn
players:
  A:
    battlefield: [7 Island]
    hand: [Clinquant Skymage, Divination]
  B: {}
steps:
  - { by: A, cast: Clinquant Skymage }
  - resolve: all
  - { by: A, cast: Divination }
  - resolve: all
  - expect:
      Clinquant Skymage: { counters: { "+1/+1": 2 } }
