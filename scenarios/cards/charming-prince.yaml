name: Charming Prince scries 2
players:
  A:
    battlefield: [2 Plains]
    hand: [Charming Prince]
    library: [Shock, Murder, Island]
  B: {}
steps:
  - { by: A, cast: Charming Prince }
  - resolve: all
  - { by: A, answer: 1 }
  - { by: A, answer: [Shock] }
  - expect:
      A: { library: [Murder, Island, Shock] }
---
name: Charming Prince gains 3 life
players:
  A:
    battlefield: [2 Plains]
    hand: [Charming Prince]
  B: {}
steps:
  - { by: A, cast: Charming Prince }
  - resolve: all
  - { by: A, answer: 2 }
  - expect:
      A: { life: 23 }
---
name: Charming Prince takes back a creature that you own
players:
  A:
    battlefield: [2 Plains]
    hand: [Charming Prince]
  B:
    battlefield: [{ card: Walking Corpse, owner: A }, Centaur Courser]
steps:
  - { by: A, cast: Charming Prince }
  - resolve: all
  - { by: A, answer: 3 }
  - expect:
      Walking Corpse: { zone: exile }
  - advance: end
  - resolve: all
  - expect:
      Walking Corpse: { zone: battlefield, controller: A }
