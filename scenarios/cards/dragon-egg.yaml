name: Dragon Egg hatches a Dragon that can be pumped with red mana
players:
  A:
    battlefield: [6 Mountain]
    hand: [{ card: Dragon Egg, as: egg }, Shock]
  B: {}
steps:
  - { by: A, cast: egg }
  - resolve: all
  - expect:
      egg: { has: [defender] }
  - { by: A, cast: Shock, targets: [egg] }
  - resolve: all
  - expect:
      Dragon: { power: 2, toughness: 2, colors: [red], has: [flying], lacks: [defender] }
  - { by: A, activate: Dragon }
  - { by: A, activate: Dragon }
  - resolve: all
  - expect:
      Dragon: { power: 4, toughness: 2 }
  - advance: { step: upkeep, active: B }
  - expect:
      Dragon: { power: 2 }
