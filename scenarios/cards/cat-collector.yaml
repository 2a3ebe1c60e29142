name: Cat Collector makes a Food, and a Cat for the first life gained in your turn
players:
  A:
    battlefield: [9 Plains]
    hand: [Cat Collector, 3 Revitalize]
  B: {}
steps:
  - { by: A, cast: Cat Collector }
  - resolve: all
  - expect:
      A: { controls: { Food: 1 } }
  - { by: A, cast: Revitalize }
  - resolve: all
  - { by: A, cast: Revitalize }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Revitalize }
  - resolve: all
  - expect:
      A: { life: 29, controls: { Cat: 1 } }
