name: Infestation Sage leaves an Insect
players:
  A:
    battlefield: [Swamp]
    hand: [Infestation Sage]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Infestation Sage }
  - resolve: all
  - { by: B, cast: Shock, targets: [Infestation Sage] }
  - resolve: all
  - expect:
      Insect: { power: 1, toughness: 1, colors: [black, green], has: [flying] }
