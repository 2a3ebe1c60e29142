name: Consuming Aberration mills each opponent to a land and counts their graveyards
cards:
  - { name: Ornament, cost: "{0}", types: [artifact] }
players:
  A:
    battlefield: [4 Island, Swamp]
    hand: [Consuming Aberration, Ornament]
    graveyard: [Shock]
  B:
    graveyard: [Shock]
    library: [Shock, Walking Corpse, Forest, Murder]
  C: { library: [Island, Shock] }
steps:
  - { by: A, cast: Consuming Aberration }
  - resolve: all
  - expect:
      Consuming Aberration: { power: 1, toughness: 1 }
  - { by: A, cast: Ornament }
  - resolve: all
  - expect:
      B: { graveyard: 4, library: [Murder] }
      C: { graveyard: [Island] }
      Consuming Aberration: { power: 5, toughness: 5 }
