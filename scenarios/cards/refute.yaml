name: Refute counters a spell, draws and then discards
players:
  A:
    battlefield: [2 Forest]
    hand: [Bear Cub]
  B:
    battlefield: [3 Island]
    hand: [Refute, Shock]
steps:
  - { by: A, cast: Bear Cub }
  - { by: B, cast: Refute, targets: [Bear Cub] }
  - resolve: all
  - { by: B, answer: [Shock] }
  - expect:
      Bear Cub: { zone: graveyard }
      B: { hand: [Plains] }
