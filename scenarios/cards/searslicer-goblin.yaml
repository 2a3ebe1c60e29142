name: Searslicer Goblin makes a Goblin at your end step only if you attacked
players:
  A:
    battlefield: [2 Mountain]
    hand: [Searslicer Goblin]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Searslicer Goblin }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
  - { by: B, attack: { Bear Cub: A } }
  - advance: end
  - expect:
      stack: 0
  - { by: A, attack: { Searslicer Goblin: B } }
  - advance: end
  - resolve: all
  - expect:
      A: { controls: { Goblin: 1 } }
      Goblin: { power: 1, toughness: 1, colors: [red], token: true }
