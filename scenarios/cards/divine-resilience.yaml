name: Divine Resilience protects exactly one creature
players:
  A:
    battlefield: [Plains, Walking Corpse, Centaur Courser]
    hand: [Divine Resilience]
  B: {}
steps:
  - refuse: { by: A, cast: Divine Resilience, targets: [Walking Corpse, Centaur Courser] }
  - refuse: { by: A, cast: Divine Resilience }
  - { by: A, cast: Divine Resilience, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { has: [indestructible] }
      Centaur Courser: { lacks: [indestructible] }
---
name: Divine Resilience protects any number if kicked
players:
  A:
    battlefield: [4 Plains, Walking Corpse, Centaur Courser]
    hand: [Divine Resilience]
  B: {}
steps:
  - { by: A, cast: Divine Resilience, targets: [Walking Corpse, Centaur Courser], method: kicker }
  - resolve: all
  - expect:
      Walking Corpse: { has: [indestructible] }
      Centaur Courser: { has: [indestructible] }
