name: Transmogrifying Wand spends a counter at sorcery speed to trade a creature for an Ox
players:
  A:
    battlefield: [4 Plains]
    hand: [{ card: Transmogrifying Wand, as: wand }]
  B:
    battlefield: [Gigantosaurus]
steps:
  - { by: A, cast: wand }
  - resolve: all
  - expect:
      wand: { counters: { charge: 3 } }
  - advance: begin_combat
  - refuse: { by: A, activate: wand, targets: [Gigantosaurus] }
  - advance: main2
  - { by: A, activate: wand, targets: [Gigantosaurus] }
  - resolve: all
  - expect:
      wand: { tapped: true, counters: { charge: 2 } }
      B: { battlefield: [Ox] }
      Ox: { power: 2, toughness: 4, colors: [white] }
---
name: Transmogrifying Wand gives an Ox even when the creature is indestructible
players:
  A:
    battlefield: [Plains, { card: Transmogrifying Wand, as: wand, counters: { charge: 1 } }]
  B:
    battlefield: [3 Plains, Centaur Courser]
    hand: [Make a Stand]
steps:
  - { by: A, activate: wand, targets: [Centaur Courser] }
  - { by: B, cast: Make a Stand }
  - resolve: all
  - expect:
      B: { controls: { Centaur Courser: 1, Ox: 1 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: wand, targets: [Ox] }
