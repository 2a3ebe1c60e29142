name: Aven Wind Mage grows for the turn with each of your instants and sorceries
players:
  A:
    battlefield: [9 Island]
    hand: [{ card: Aven Wind Mage, as: mage }, Divination, Disperse, Mistcaller]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: mage }
  - resolve: all
  - { by: A, cast: Mistcaller }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      mage: { power: 2, toughness: 2, has: [flying] }
  - { by: A, cast: Divination }
  - resolve: top
  - expect:
      stack: 1
      mage: { power: 3, toughness: 3 }
  - resolve: all
  - { by: A, cast: Disperse, targets: [Mistcaller] }
  - resolve: all
  - expect:
      mage: { power: 4, toughness: 4 }
  - advance: { step: upkeep, active: B }
  - expect:
      mage: { power: 2, toughness: 2 }
