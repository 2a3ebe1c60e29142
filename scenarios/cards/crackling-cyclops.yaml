name: Crackling Cyclops grows for a noncreature spell
players:
  A:
    battlefield: [7 Mountain]
    hand: [Crackling Cyclops, Onakke Ogre, Shock]
  B: {}
steps:
  - { by: A, cast: Crackling Cyclops }
  - resolve: all
  - { by: A, cast: Onakke Ogre }
  - resolve: all
  - expect:
      Crackling Cyclops: { power: 0, toughness: 4 }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      Crackling Cyclops: { power: 3, toughness: 4 }
