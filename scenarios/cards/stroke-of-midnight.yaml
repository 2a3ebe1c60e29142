name: Stroke of Midnight destroys a nonland permanent, whose controller gets a Human
players:
  A:
    battlefield: [3 Plains]
    hand: [Stroke of Midnight]
  B:
    battlefield: [Forest, { card: Manalith, owner: A }]
steps:
  - refuse: { by: A, cast: Stroke of Midnight, targets: [Forest] }
  - { by: A, cast: Stroke of Midnight, targets: [Manalith] }
  - resolve: all
  - expect:
      Manalith: { zone: graveyard }
      Human: { controller: B, power: 1, toughness: 1, colors: [white] }
---
name: Stroke of Midnight gives a Human for an indestructible permanent too
players:
  A:
    battlefield: [3 Plains]
    hand: [Stroke of Midnight]
  B:
    battlefield: [Darksteel Colossus]
steps:
  - { by: A, cast: Stroke of Midnight, targets: [Darksteel Colossus] }
  - resolve: all
  - expect:
      B: { battlefield: [Darksteel Colossus, Human] }
