name: Exemplar of Light grows with each gain and draws once a turn
players:
  A:
    battlefield: [8 Plains, 2 Food]
    hand: [Exemplar of Light]
  B: {}
steps:
  - { by: A, cast: Exemplar of Light }
  - resolve: all
  - { by: A, activate: Food }
  - resolve: all
  - { by: A, activate: Food }
  - resolve: all
  - expect:
      Exemplar of Light: { counters: { "+1/+1": 2 } }
      A: { hand: 1 }
