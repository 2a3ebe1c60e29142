name: Graveyard Marshal exiles one of your creature cards to make a tapped Zombie
players:
  A:
    battlefield: [5 Swamp]
    hand: [{ card: Graveyard Marshal, as: marshal }]
    graveyard: [{ card: Centaur Courser, as: courser }, Shock]
  B:
    graveyard: [Giant Spider]
steps:
  - { by: A, cast: marshal }
  - resolve: all
  - refuse: { by: A, activate: marshal, pay: [Shock] }
  - refuse: { by: A, activate: marshal, pay: [Giant Spider] }
  - { by: A, activate: marshal, pay: [courser] }
  - expect:
      courser: { zone: exile }
  - resolve: all
  - expect:
      Zombie: { tapped: true, power: 2, toughness: 2, colors: [black] }
