name: Goblin Surprise makes two Goblins or gives +2/+0
players:
  A:
    battlefield: [6 Mountain, Walking Corpse]
    hand: [Goblin Surprise, Goblin Surprise]
  B: {}
steps:
  - { by: A, cast: Goblin Surprise, modes: [2] }
  - resolve: all
  - { by: A, cast: Goblin Surprise, modes: [1] }
  - resolve: all
  - expect:
      A: { controls: { Goblin: 2 } }
      Walking Corpse: { power: 4, toughness: 2 }
