name: Extravagant Replication copies another nonland permanent each upkeep
players:
  A:
    battlefield: [6 Island, Millstone]
    hand: [Extravagant Replication]
  B: {}
steps:
  - { by: A, cast: Extravagant Replication }
  - resolve: all
  - advance: { step: main1, active: A }
  - expect:
      A: { controls: { Millstone: 2 } }
