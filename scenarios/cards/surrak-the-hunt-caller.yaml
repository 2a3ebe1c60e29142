name: Surrak gives haste when your creatures have total power 8
players:
  A:
    battlefield: [4 Forest, Centaur Courser]
    hand: ["Surrak, the Hunt Caller"]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: "Surrak, the Hunt Caller" }
  - resolve: all
  - advance: begin_combat
  - expect:
      question: { by: A, options: ["Surrak, the Hunt Caller", Centaur Courser] }
  - { by: A, answer: ["Surrak, the Hunt Caller"] }
  - resolve: all
  - { by: A, attack: { "Surrak, the Hunt Caller": B } }
  - advance: main2
  - expect:
      B: { life: 15 }
  - advance: { step: begin_combat, active: B }
  - expect:
      stack: 0
      "Surrak, the Hunt Caller": { lacks: [haste] }
---
name: Surrak checks again on resolution, and counts negative power
why: By its rulings, powers of 5, 4 and -2 total 7.
players:
  A:
    battlefield: ["Surrak, the Hunt Caller", Onakke Ogre, Bear Cub]
  B:
    battlefield: [3 Island]
    hand: [Befuddle]
steps:
  - advance: begin_combat
  - { by: A, answer: ["Surrak, the Hunt Caller"] }
  - { by: B, cast: Befuddle, targets: [Bear Cub] }
  - resolve: all
  - expect:
      "Surrak, the Hunt Caller": { lacks: [haste] }
