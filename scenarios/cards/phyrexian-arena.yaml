name: Phyrexian Arena trades 1 life for a card in your upkeep only
players:
  A:
    battlefield: [3 Swamp]
    hand: [Phyrexian Arena]
  B: {}
steps:
  - { by: A, cast: Phyrexian Arena }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      stack: 0
  - advance: { step: upkeep, active: A }
  - resolve: all
  - expect:
      A: { life: 19, hand: 1 }
