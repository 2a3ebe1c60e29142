name: Garruk's Uprising draws for big creatures and gives trample
players:
  A:
    battlefield: [9 Forest, Onakke Ogre]
    hand: [Garruk's Uprising, Colossal Dreadmaw]
  B: {}
steps:
  - { by: A, cast: Garruk's Uprising }
  - resolve: all
  - expect:
      A: { hand: 2 }
      Onakke Ogre: { has: [trample] }
  - { by: A, cast: Colossal Dreadmaw }
  - resolve: all
  - expect:
      A: { hand: 2 }
---
name: Garruk's Uprising draws nothing for small ones
players:
  A:
    battlefield: [6 Forest]
    hand: [Garruk's Uprising, Centaur Courser]
  B: {}
steps:
  - { by: A, cast: Garruk's Uprising }
  - resolve: all
  - { by: A, cast: Centaur Courser }
  - resolve: all
  - expect:
      A: { hand: 0 }
