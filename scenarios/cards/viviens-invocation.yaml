name: Vivien's Invocation puts in a creature from the top seven, which bites even if it has left
why: The damage is a reflexive trigger (CR 603.12) and uses the creature's last known power.
players:
  A:
    battlefield: [7 Forest]
    hand: [Vivien's Invocation]
    library: [6 Island, { card: Centaur Courser, as: courser }, Gigantosaurus]
  B:
    battlefield: [3 Swamp, { card: Giant Spider, as: spider }, { card: Walking Corpse, as: corpse }]
    hand: [Murder]
steps:
  - { by: A, cast: Vivien's Invocation }
  - resolve: top
  - refuse: { by: A, answer: [Gigantosaurus] }
  - refuse: { by: A, answer: [Island] }
  - { by: A, answer: [courser] }
  - expect:
      question: { by: A, options: [spider, corpse] }
  - { by: A, answer: [spider] }
  - { by: B, cast: Murder, targets: [courser] }
  - resolve: all
  - expect:
      spider: { damage: 3 }
      A: { library: [Gigantosaurus, 6 Island] }
---
name: Vivien's Invocation deals no damage if no creature is taken
players:
  A:
    battlefield: [7 Forest]
    hand: [Vivien's Invocation]
    library: [Centaur Courser, Island]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Vivien's Invocation }
  - resolve: top
  - { by: A, answer: [] }
  - expect:
      stack: 0
      spider: { damage: 0 }
      A: { library: 2 }
