name: Fumigate gains life for each creature destroyed, tokens and Vehicles included
players:
  A:
    battlefield: [5 Plains, Centaur Courser, Cultivator's Caravan]
    hand: [Fumigate]
  B:
    battlefield: [Darksteel Colossus, { token: { types: [creature], subtypes: [Cat], power: 1, toughness: 1 } }]
steps:
  - { by: A, activate: Cultivator's Caravan, ability: 2, pay: [Centaur Courser] }
  - resolve: all
  - { by: A, cast: Fumigate }
  - resolve: all
  - expect:
      A: { life: 23 }
      B: { battlefield: [Darksteel Colossus] }
