name: Dragon Fodder makes two Goblins
players:
  A:
    battlefield: [2 Mountain]
    hand: [Dragon Fodder]
  B: {}
steps:
  - { by: A, cast: Dragon Fodder }
  - resolve: all
  - expect:
      A: { controls: { Goblin: 2 } }
