name: Prayer of Binding exiles at instant speed until it leaves, and gains 2 life
turn: { active: B }
players:
  A:
    battlefield: [4 Plains, Savannah Lions]
    hand: [Prayer of Binding]
  B:
    battlefield: [2 Forest, Bear Cub]
    hand: [Naturalize]
steps:
  - { by: A, cast: Prayer of Binding }
  - resolve: all
  - refuse: { by: A, answer: [Forest] }
  - refuse: { by: A, answer: [Savannah Lions] }
  - { by: A, answer: [Bear Cub] }
  - expect:
      Bear Cub: { zone: exile }
      A: { life: 22 }
  - { by: B, cast: Naturalize, targets: [Prayer of Binding] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield, controller: B }
---
name: Prayer of Binding exiles nothing if it has already left, but gains the life
why: CR 610.3b.
players:
  A:
    battlefield: [4 Plains]
    hand: [Prayer of Binding]
  B:
    battlefield: [2 Forest, Bear Cub]
    hand: [Naturalize]
steps:
  - { by: A, cast: Prayer of Binding }
  - resolve: top
  - { by: A, answer: [Bear Cub] }
  - { by: B, cast: Naturalize, targets: [Prayer of Binding] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield }
      A: { life: 22 }
---
name: Prayer of Binding gains life with no target
players:
  A:
    battlefield: [4 Plains]
    hand: [Prayer of Binding]
  B: {}
steps:
  - { by: A, cast: Prayer of Binding }
  - resolve: all
  - expect:
      A: { life: 22 }
