name: Tribute to Hunger gains the last toughness of the creature that the opponent chooses
players:
  A:
    battlefield: [3 Swamp]
    hand: [Tribute to Hunger]
  B:
    battlefield: [Bear Cub, { card: Aegis Turtle, counters: { "+1/+1": 2 } }]
steps:
  - refuse: { by: A, cast: Tribute to Hunger, targets: [A] }
  - { by: A, cast: Tribute to Hunger, targets: [B] }
  - resolve: all
  - { by: B, answer: [Aegis Turtle] }
  - expect:
      A: { life: 27 }
      B: { graveyard: [Aegis Turtle] }
---
name: Tribute to Hunger gains nothing from an opponent without creatures
players:
  A:
    battlefield: [3 Swamp, Bear Cub]
    hand: [Tribute to Hunger]
  B: {}
steps:
  - { by: A, cast: Tribute to Hunger, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 20, graveyard: [Tribute to Hunger] }
