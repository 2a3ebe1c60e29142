name: Tempest Djinn gets +1/+0 for each basic Island of yours, on the battlefield only
players:
  A:
    battlefield: [3 Island, Forest]
    hand: [Tempest Djinn, { card: Island, as: fourth }]
  B:
    battlefield: [Island]
steps:
  - expect:
      Tempest Djinn: { power: 0 }
  - { by: A, cast: Tempest Djinn }
  - resolve: all
  - expect:
      Tempest Djinn: { power: 3, toughness: 4, has: [flying] }
  - { by: A, play: fourth }
  - expect:
      Tempest Djinn: { power: 4 }
