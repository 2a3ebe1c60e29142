name: Kykar makes a Spirit for a noncreature spell, and nothing for a creature
players:
  A:
    battlefield: [Bear Cub]
    pool: [3 white, 2 blue, red]
    hand: ["Kykar, Zephyr Awakener", Shock, Savannah Lions]
  B: {}
steps:
  - { by: A, cast: Savannah Lions }
  - resolve: all
  - { by: A, cast: "Kykar, Zephyr Awakener" }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - { by: A, answer: 2 }
  - resolve: all
  - expect:
      Spirit: { power: 1, toughness: 1, colors: [white], has: [flying] }
      "Kykar, Zephyr Awakener": { has: [flying] }
---
name: Kykar exiles another creature until the end step, when its owner gets it
players:
  A:
    battlefield: ["Kykar, Zephyr Awakener", Mountain, Plains, { card: Bear Cub, owner: B, counters: { "+1/+1": 1 } }]
    hand: [Shock, Savannah Lions]
  B: {}
steps:
  - { by: A, cast: Savannah Lions }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - { by: A, answer: 1 }
  - refuse: { by: A, answer: ["Kykar, Zephyr Awakener"] }
  - { by: A, answer: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: exile }
  - advance: end
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield, controller: B, power: 2, toughness: 2 }
