name: Rune-Sealed Wall taps to surveil 1
players:
  A:
    battlefield: [3 Island]
    hand: [Rune-Sealed Wall]
    library: [Forest, Swamp, Mountain]
  B: {}
steps:
  - { by: A, cast: Rune-Sealed Wall }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: Rune-Sealed Wall }
  - resolve: all
  - { by: A, answer: [Swamp] }
  - expect:
      A: { graveyard: [Swamp], library: [Mountain] }
      Rune-Sealed Wall: { tapped: true, has: [defender] }
