name: Wildheart Invoker gives +5/+5 and trample for the turn
players:
  A:
    battlefield: [12 Forest, Bear Cub]
    hand: [Wildheart Invoker]
  B: {}
steps:
  - { by: A, cast: Wildheart Invoker }
  - resolve: all
  - { by: A, activate: Wildheart Invoker, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { power: 7, toughness: 7, has: [trample] }
  - advance: upkeep
  - expect:
      Bear Cub: { power: 2, lacks: [trample] }
