name: Needletooth Pack gives two counters in your end step if any creature died, even before it came
players:
  A:
    battlefield: [5 Forest, Bear Cub]
    pool: [red]
    hand: [Needletooth Pack, Shock]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Shock, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Needletooth Pack }
  - resolve: all
  - advance: end
  - { by: A, answer: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { counters: { "+1/+1": 2 } }
  - advance: { step: end, active: A }
  - expect:
      stack: 0
