name: Billowing Shriekmass mills three and reaches threshold
players:
  A:
    battlefield: [4 Swamp]
    hand: [Billowing Shriekmass]
    graveyard: [4 Shock]
  B: {}
steps:
  - { by: A, cast: Billowing Shriekmass }
  - resolve: top
  - expect:
      Billowing Shriekmass: { power: 2, toughness: 3 }
  - resolve: all
  - expect:
      A: { graveyard: 7 }
      Billowing Shriekmass: { power: 4, toughness: 4 }
