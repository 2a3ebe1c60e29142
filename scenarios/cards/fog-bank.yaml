name: Fog Bank neither takes nor deals combat damage
players:
  A:
    battlefield: [2 Island, Forest]
    hand: [Fog Bank, Giant Growth]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Fog Bank }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Giant Growth, targets: [Fog Bank] }
  - resolve: all
  - { by: B, attack: { Centaur Courser: A } }
  - { by: A, block: { Fog Bank: Centaur Courser } }
  - advance: main2
  - expect:
      Fog Bank: { damage: 0 }
      Centaur Courser: { zone: battlefield, damage: 0 }
