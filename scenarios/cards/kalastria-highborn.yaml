name: Kalastria Highborn drains for {B} when a Vampire of yours dies, and not for other creatures
players:
  A:
    battlefield: [3 Swamp, Child of Night, Bear Cub]
    hand: [Kalastria Highborn]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - { by: A, cast: Kalastria Highborn }
  - resolve: all
  - { by: B, cast: Shock, targets: [Bear Cub] }
  - resolve: top
  - expect:
      stack: 0
  - { by: B, cast: Shock, targets: [Child of Night] }
  - resolve: all
  - { by: A, answer: [B] }
  - { by: A, answer: true }
  - expect:
      A: { life: 22 }
      B: { life: 18 }
---
name: Kalastria Highborn triggers for itself and for each Vampire that dies with it
players:
  A:
    battlefield: [Kalastria Highborn, Child of Night, Swamp]
    pool: [4 white]
    hand: [Day of Judgment]
  B: {}
steps:
  - { by: A, cast: Day of Judgment }
  - resolve: top
  - { by: A, answer: [B] }
  - { by: A, answer: [B] }
  - expect:
      stack: 2
  - resolve: top
  - { by: A, answer: false }
  - resolve: top
  - { by: A, answer: true }
  - expect:
      A: { life: 22 }
      B: { life: 18 }
