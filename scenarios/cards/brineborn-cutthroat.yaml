name: Brineborn Cutthroat grows only for spells in an opponent's turn
players:
  A:
    battlefield: [4 Island]
    hand: [Brineborn Cutthroat, 2 Dive Down]
  B: {}
steps:
  - { by: A, cast: Brineborn Cutthroat }
  - resolve: all
  - { by: A, cast: Dive Down, targets: [Brineborn Cutthroat] }
  - resolve: all
  - expect:
      Brineborn Cutthroat: { counters: { "+1/+1": 0 } }
  - advance: upkeep
  - { by: A, cast: Dive Down, targets: [Brineborn Cutthroat] }
  - resolve: all
  - expect:
      Brineborn Cutthroat: { counters: { "+1/+1": 1 } }
