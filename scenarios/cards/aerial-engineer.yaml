name: Aerial Engineer is bigger and flies only while its controller has an artifact
players:
  A:
    battlefield: [2 Plains, 2 Island, { card: Manalith, as: mine }]
    hand: [{ card: Aerial Engineer, as: engineer }]
  B:
    battlefield: [Mountain, Millstone]
    hand: [Smelt]
steps:
  - { by: A, cast: engineer }
  - resolve: all
  - expect:
      engineer: { power: 4, toughness: 4, has: [flying] }
  - { by: B, cast: Smelt, targets: [mine] }
  - resolve: all
  - expect:
      engineer: { power: 2, toughness: 4, lacks: [flying] }
