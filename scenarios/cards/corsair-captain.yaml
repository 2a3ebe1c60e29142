name: Corsair Captain makes a Treasure and strengthens other Pirates
players:
  A:
    battlefield: [3 Island, Bigfin Bouncer]
    hand: [Corsair Captain]
  B: {}
steps:
  - { by: A, cast: Corsair Captain }
  - resolve: all
  - expect:
      A: { controls: { Treasure: 1 } }
      Bigfin Bouncer: { power: 4, toughness: 3 }
      Corsair Captain: { power: 2, toughness: 2 }
