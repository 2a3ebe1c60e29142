name: Voracious Greatshark counters an artifact or creature spell, and no other
turn: { active: B }
players:
  A:
    battlefield: [15 Island]
    hand: [3 Voracious Greatshark]
  B:
    battlefield: [6 Forest, 3 Island]
    hand: [Bear Cub, Swiftfoot Boots, Think Twice]
steps:
  - { by: B, cast: Bear Cub }
  - { by: A, cast: Voracious Greatshark }
  - resolve: all
  - { by: B, cast: Swiftfoot Boots }
  - { by: A, cast: Voracious Greatshark }
  - resolve: all
  - { by: B, cast: Think Twice }
  - { by: A, cast: Voracious Greatshark }
  - resolve: all
  - expect:
      A: { controls: { Voracious Greatshark: 3 } }
      B: { hand: 1, graveyard: [Bear Cub, Swiftfoot Boots, Think Twice] }
