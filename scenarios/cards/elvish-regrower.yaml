name: Elvish Regrower returns a permanent card
players:
  A:
    battlefield: [4 Forest]
    hand: [Elvish Regrower]
    graveyard: [Island, Shock]
  B: {}
steps:
  - { by: A, cast: Elvish Regrower }
  - resolve: all
  - expect:
      A: { hand: [Island] }
