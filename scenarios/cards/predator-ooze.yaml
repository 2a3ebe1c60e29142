name: Predator Ooze grows as it attacks, and when a creature that it damaged dies later in the turn
players:
  A:
    battlefield: [3 Forest, 2 Mountain]
    hand: [Predator Ooze, 2 Shock]
  B:
    battlefield: [Centaur Courser, Bear Cub]
steps:
  - { by: A, cast: Predator Ooze }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Predator Ooze: B } }
  - resolve: all
  - expect:
      Predator Ooze: { counters: { "+1/+1": 1 } }
  - { by: B, block: { Centaur Courser: Predator Ooze } }
  - advance: main2
  - expect:
      Predator Ooze: { zone: battlefield, damage: 3 }
  - { by: A, cast: Shock, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Predator Ooze: { counters: { "+1/+1": 1 } }
  - { by: A, cast: Shock, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Predator Ooze: { counters: { "+1/+1": 2 } }
