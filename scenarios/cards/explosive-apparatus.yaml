name: Explosive Apparatus is sacrificed to deal two damage to a player or a creature
players:
  A:
    battlefield: [7 Mountain, { card: Explosive Apparatus, as: old }]
    hand: [{ card: Explosive Apparatus, as: new }]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: new }
  - resolve: all
  - { by: A, activate: new, targets: [B] }
  - { by: A, activate: old, targets: [courser] }
  - expect:
      new: { zone: graveyard }
      old: { zone: graveyard }
  - resolve: all
  - expect:
      B: { life: 18 }
      courser: { damage: 2 }
---
name: A tapped Explosive Apparatus cannot be used
players:
  A:
    battlefield: [3 Mountain, { card: Explosive Apparatus, as: apparatus, tapped: true }]
  B: {}
steps:
  - refuse: { by: A, activate: apparatus, targets: [B] }
