name: Ambush Wolf exiles a card from a graveyard
players:
  A:
    battlefield: [3 Forest]
    hand: [Ambush Wolf]
  B:
    graveyard: [Shock]
steps:
  - { by: A, cast: Ambush Wolf }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      Shock: { zone: exile }
