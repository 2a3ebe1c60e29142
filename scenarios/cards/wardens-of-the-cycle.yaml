name: After a death, Wardens of the Cycle gains 2 life or trades 1 for a card
players:
  A:
    battlefield: [2 Forest, 2 Swamp, 2 Mountain]
    hand: [Wardens of the Cycle, 2 Shock]
  B:
    battlefield: [Bear Cub, Walking Corpse]
steps:
  - { by: A, cast: Wardens of the Cycle }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
  - advance: { step: main1, active: A }
  - { by: A, cast: Shock, targets: [Bear Cub] }
  - resolve: all
  - advance: end
  - { by: A, answer: 1 }
  - resolve: all
  - expect:
      A: { life: 22, hand: 2 }
  - advance: { step: main1, active: A }
  - { by: A, cast: Shock, targets: [Walking Corpse] }
  - resolve: all
  - advance: end
  - { by: A, answer: 2 }
  - resolve: all
  - expect:
      A: { life: 21, hand: 3 }
