name: Mischievous Pup flashes in to save another permanent of yours
turn: { active: B }
players:
  A:
    battlefield: [3 Plains, Bear Cub]
    hand: [Mischievous Pup]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: B, cast: Shock, targets: [Bear Cub] }
  - { by: A, cast: Mischievous Pup }
  - resolve: top
  - refuse: { by: A, answer: [Mischievous Pup] }
  - refuse: { by: A, answer: [Mountain] }
  - { by: A, answer: [Bear Cub] }
  - resolve: all
  - expect:
      A: { hand: [Bear Cub] }
---
name: Mischievous Pup need not return anything
players:
  A:
    battlefield: [3 Plains]
    hand: [Mischievous Pup]
  B: {}
steps:
  - { by: A, cast: Mischievous Pup }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      A: { hand: 0, battlefield: 4 }
