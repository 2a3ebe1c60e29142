name: Ramos gets a counter for each color of a spell, even one that is countered
players:
  A:
    pool: [10 white, 2 black]
    hand: ["Ramos, Dragon Engine", Manalith, Mortify]
  B:
    battlefield: [2 Island, Bear Cub]
    hand: [Negate]
steps:
  - { by: A, cast: "Ramos, Dragon Engine" }
  - resolve: all
  - expect:
      "Ramos, Dragon Engine": { counters: { "+1/+1": 0 }, has: [flying] }
  - { by: A, cast: Mortify, targets: [Bear Cub] }
  - { by: B, cast: Negate, targets: [Mortify] }
  - resolve: all
  - expect:
      "Ramos, Dragon Engine": { counters: { "+1/+1": 2 } }
  - { by: A, cast: Manalith }
  - resolve: all
  - expect:
      "Ramos, Dragon Engine": { counters: { "+1/+1": 2 } }
---
name: Ramos turns five counters into ten mana once each turn
players:
  A:
    battlefield: [{ card: "Ramos, Dragon Engine", counters: { "+1/+1": 10 } }]
  B: {}
steps:
  - { by: A, activate: "Ramos, Dragon Engine" }
  - expect:
      A: { pool: [2 white, 2 blue, 2 black, 2 red, 2 green] }
      "Ramos, Dragon Engine": { counters: { "+1/+1": 5 } }
      stack: 0
  - refuse: { by: A, activate: "Ramos, Dragon Engine" }
  - advance: { step: upkeep, active: B }
  - { by: A, activate: "Ramos, Dragon Engine" }
  - expect:
      "Ramos, Dragon Engine": { counters: { "+1/+1": 0 } }
