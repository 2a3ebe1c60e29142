name: Courageous Goblin is bolder beside a big creature
players:
  A:
    battlefield: [2 Mountain, Onakke Ogre]
    hand: [Courageous Goblin]
  B: {}
steps:
  - { by: A, cast: Courageous Goblin }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Courageous Goblin: B } }
  - resolve: all
  - expect:
      Courageous Goblin: { power: 3, toughness: 2, has: [menace] }
---
name: Courageous Goblin does not trigger without one
players:
  A:
    battlefield: [Courageous Goblin, Centaur Courser]
  B: {}
steps:
  - { by: A, attack: { Courageous Goblin: B } }
  - expect:
      stack: 0
