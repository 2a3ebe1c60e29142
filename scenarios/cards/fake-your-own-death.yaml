name: Fake Your Own Death brings the creature back with a Treasure
players:
  A:
    battlefield: [2 Swamp, Centaur Courser]
    hand: [Fake Your Own Death]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Fake Your Own Death, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { power: 5, toughness: 3 }
  - { by: B, cast: Murder, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { zone: battlefield, tapped: true, power: 3, toughness: 3 }
      A: { controls: { Treasure: 1 } }
