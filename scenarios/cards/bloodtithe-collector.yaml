name: Bloodtithe Collector takes a card only once an opponent has lost life
players:
  A:
    battlefield: [10 Swamp, Walking Corpse]
    hand: [Bloodtithe Collector, Bloodtithe Collector]
  B:
    hand: [Shock]
steps:
  - { by: A, cast: Bloodtithe Collector }
  - resolve: all
  - expect:
      B: { hand: 1 }
  - { by: A, attack: { Walking Corpse: B } }
  - advance: main2
  - { by: A, cast: Bloodtithe Collector }
  - resolve: all
  - expect:
      B: { hand: 0 }
