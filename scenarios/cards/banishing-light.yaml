name: Banishing Light exiles a permanent until it leaves
players:
  A:
    battlefield: [3 Plains]
    hand: [Banishing Light]
  B:
    battlefield: [2 Plains, Millstone]
    hand: [Disenchant]
steps:
  - { by: A, cast: Banishing Light }
  - resolve: all
  - expect:
      Millstone: { zone: exile }
  - { by: B, cast: Disenchant, targets: [Banishing Light] }
  - resolve: all
  - expect:
      Millstone: { zone: battlefield }
