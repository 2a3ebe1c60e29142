name: Icewind Elemental draws and then discards
players:
  A:
    battlefield: [5 Island]
    hand: [Icewind Elemental, Shock]
  B: {}
steps:
  - { by: A, cast: Icewind Elemental }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      A: { hand: [Plains], graveyard: [Shock] }
