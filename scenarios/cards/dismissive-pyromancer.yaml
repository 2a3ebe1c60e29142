name: Dismissive Pyromancer discards as a cost, then draws
players:
  A:
    battlefield: [3 Mountain]
    hand: [{ card: Dismissive Pyromancer, as: pyromancer }, Forest]
  B: {}
steps:
  - { by: A, cast: pyromancer }
  - resolve: all
  - refuse: { by: A, activate: pyromancer, ability: 1, pay: [Forest] }
  - advance: { step: main1, active: A }
  - { by: A, activate: pyromancer, ability: 1, pay: [Forest] }
  - expect:
      Forest: { zone: graveyard }
      pyromancer: { tapped: true }
      A: { hand: 1 }
  - resolve: all
  - expect:
      A: { hand: 2 }
---
name: Dismissive Pyromancer is sacrificed to deal four damage to a creature
players:
  A:
    battlefield: [3 Mountain, { card: Dismissive Pyromancer, as: pyromancer }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - refuse: { by: A, activate: pyromancer, ability: 2, targets: [B] }
  - { by: A, activate: pyromancer, ability: 2, targets: [wall] }
  - expect:
      pyromancer: { zone: graveyard }
  - resolve: all
  - expect:
      wall: { damage: 4 }
