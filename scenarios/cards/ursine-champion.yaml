name: Ursine Champion becomes a bigger Bear Berserker, no longer Human, once each turn
why: Setting creature types replaces the old ones (CR 205.1a).
players:
  A:
    battlefield: [14 Forest]
    hand: [{ card: Ursine Champion, as: champion }]
  B: {}
steps:
  - { by: A, cast: champion }
  - resolve: all
  - { by: A, activate: champion }
  - refuse: { by: A, activate: champion }
  - resolve: all
  - expect:
      champion: { power: 5, toughness: 5, subtypes: [Bear, Berserker] }
  - advance: upkeep
  - expect:
      champion: { power: 2, subtypes: [Human, Berserker] }
  - { by: A, activate: champion }
  - resolve: all
  - expect:
      champion: { power: 5 }
