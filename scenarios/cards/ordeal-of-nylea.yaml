name: Ordeal of Nylea adds a counter with each attack, and at three is sacrificed for two lands
players:
  A:
    battlefield: [2 Forest, { card: Bear Cub, counters: { "+1/+1": 1 } }]
    hand: [Ordeal of Nylea]
    library: [Plains, Island, Swamp, Boros Guildgate]
  B: {}
steps:
  - { by: A, cast: Ordeal of Nylea, targets: [Bear Cub] }
  - resolve: all
  - { by: A, attack: { Bear Cub: B } }
  - resolve: all
  - expect:
      Bear Cub: { counters: { "+1/+1": 2 } }
      Ordeal of Nylea: { zone: battlefield }
  - advance: { step: main1, active: A }
  - { by: A, attack: { Bear Cub: B } }
  - resolve: all
  - refuse: { by: A, answer: [Boros Guildgate] }
  - { by: A, answer: [Island, Swamp] }
  - expect:
      Bear Cub: { counters: { "+1/+1": 3 } }
      Ordeal of Nylea: { zone: graveyard }
      Island: { zone: battlefield, tapped: true }
      Swamp: { zone: battlefield, tapped: true }
---
name: Ordeal of Nylea finds lands when it is sacrificed another way
players:
  A:
    battlefield: [Perforating Artist]
  B:
    battlefield: [Bear Cub, { card: Ordeal of Nylea, attached_to: Bear Cub }]
    library: [Island, Swamp]
steps:
  - { by: A, attack: { Perforating Artist: B } }
  - { by: B, block: {} }
  - advance: end
  - resolve: all
  - { by: B, answer: true }
  - { by: B, answer: [Ordeal of Nylea] }
  - { by: B, answer: [Island] }
  - expect:
      Island: { zone: battlefield, tapped: true }
---
name: Ordeal of Nylea finds nothing when it is destroyed
players:
  A:
    battlefield: [2 Forest, Bear Cub, { card: Ordeal of Nylea, attached_to: Bear Cub }]
    hand: [Naturalize]
  B: {}
steps:
  - { by: A, cast: Naturalize, targets: [Ordeal of Nylea] }
  - resolve: top
  - expect:
      stack: 0
      Ordeal of Nylea: { zone: graveyard }
