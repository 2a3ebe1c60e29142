name: Rabid Bite deals damage one way, from its caster's creature to someone else's
players:
  A:
    battlefield: [2 Forest, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [Rabid Bite]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - refuse: { by: A, cast: Rabid Bite, targets: [courser, corpse] }
  - refuse: { by: A, cast: Rabid Bite, targets: [spider, courser] }
  - { by: A, cast: Rabid Bite, targets: [courser, spider] }
  - resolve: all
  - expect:
      spider: { damage: 3 }
      courser: { damage: 0 }
---
name: Rabid Bite deals nothing if the biter is gone
why: An illegal target does not act (CR 608.2b).
players:
  A:
    battlefield: [2 Forest, { card: Walking Corpse, as: corpse }]
    hand: [Rabid Bite]
  B:
    battlefield: [Mountain, { card: Giant Spider, as: spider }]
    hand: [Shock]
steps:
  - { by: A, cast: Rabid Bite, targets: [corpse, spider] }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      spider: { damage: 0 }
