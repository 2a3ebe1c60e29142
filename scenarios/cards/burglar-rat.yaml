name: Burglar Rat makes each opponent discard
players:
  A:
    battlefield: [2 Swamp]
    hand: [Burglar Rat, Murder]
  B:
    hand: [Shock]
steps:
  - { by: A, cast: Burglar Rat }
  - resolve: all
  - expect:
      B: { graveyard: [Shock] }
      A: { hand: 1 }
