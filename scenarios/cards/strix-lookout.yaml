name: Strix Lookout draws and then discards
players:
  A:
    battlefield: [4 Island]
    hand: [Strix Lookout, Shock]
    library: [Forest, Swamp]
  B: {}
steps:
  - { by: A, cast: Strix Lookout }
  - resolve: all
  - refuse: { by: A, activate: Strix Lookout }
  - advance: { step: upkeep, active: A }
  - { by: A, activate: Strix Lookout }
  - resolve: all
  - { by: A, answer: [Forest] }
  - expect:
      A: { hand: [Shock], graveyard: [Forest] }
      Strix Lookout: { tapped: true, has: [flying, vigilance] }
