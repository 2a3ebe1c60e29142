name: Self-Reflection copies your creature without its counters, and again by flashback
players:
  A:
    battlefield: [10 Island, { card: Snapping Drake, as: drake, counters: { "+1/+1": 1 } }]
    hand: [Self-Reflection]
  B:
    battlefield: [Bear Cub]
steps:
  - refuse: { by: A, cast: Self-Reflection, targets: [Bear Cub] }
  - { by: A, cast: Self-Reflection, targets: [drake] }
  - resolve: all
  - expect:
      A: { controls: { Snapping Drake: 2 }, graveyard: [Self-Reflection] }
  - { by: A, cast: Self-Reflection, targets: [drake], method: flashback }
  - resolve: all
  - expect:
      A: { controls: { Snapping Drake: 3 }, exile: [Self-Reflection] }
  - advance: { step: main1, active: B }
  - { by: A, attack: { 3 Snapping Drake: B } }
  - advance: main2
  - expect:
      B: { life: 10 }
