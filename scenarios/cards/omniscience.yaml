name: Omniscience makes its controller's spells free but keeps timing and additional costs
players:
  A:
    battlefield: [10 Island]
    hand: [Omniscience, Gigantosaurus, Tormenting Voice, Forest, Divination]
  B:
    hand: [Shock]
steps:
  - { by: A, cast: Omniscience }
  - resolve: all
  - { by: A, cast: Gigantosaurus }
  - resolve: all
  - { by: A, cast: Tormenting Voice, pay: [Forest] }
  - resolve: all
  - refuse: { by: B, cast: Shock, targets: [A] }
  - expect:
      Gigantosaurus: { zone: battlefield }
      A: { hand: [Divination, 2 Plains], graveyard: [Forest, Tormenting Voice] }
  - advance: end
  - refuse: { by: A, cast: Divination }
---
name: A spell cast free with Omniscience has X of zero
why: CR 107.3b.
players:
  A:
    battlefield: [Omniscience]
    hand: [Banefire]
  B: {}
steps:
  - refuse: { by: A, cast: Banefire, targets: [B], x: 3 }
  - { by: A, cast: Banefire, targets: [B], x: 0 }
  - resolve: all
  - expect:
      B: { life: 20 }
      A: { graveyard: [Banefire] }
