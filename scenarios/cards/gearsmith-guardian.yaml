name: Gearsmith Guardian gets +2/+0 only while you control a blue creature
players:
  A:
    battlefield: [8 Island, Walking Corpse, Psychic Corrosion]
    hand: [{ card: Gearsmith Guardian, as: guardian }, 2 Mistcaller]
  B:
    battlefield: [Wall of Mist]
steps:
  - { by: A, cast: guardian }
  - resolve: all
  - expect:
      guardian: { power: 3, toughness: 5 }
  - { by: A, cast: Mistcaller }
  - resolve: all
  - { by: A, cast: Mistcaller }
  - resolve: all
  - expect:
      guardian: { power: 5, toughness: 5 }
