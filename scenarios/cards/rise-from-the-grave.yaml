name: Rise from the Grave takes a creature from any graveyard and adds black and Zombie for good
players:
  A:
    battlefield: [5 Swamp]
    hand: [Rise from the Grave]
  B:
    graveyard: [{ card: Centaur Courser, as: courser }, Shock]
steps:
  - refuse: { by: A, cast: Rise from the Grave, targets: [Shock] }
  - { by: A, cast: Rise from the Grave, targets: [courser] }
  - resolve: all
  - advance: upkeep
  - expect:
      courser: { zone: battlefield, controller: A, colors: [green, black], subtypes: [Centaur, Warrior, Zombie] }
