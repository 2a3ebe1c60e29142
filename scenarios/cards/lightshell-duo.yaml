name: Lightshell Duo surveils 2 and has prowess
players:
  A:
    battlefield: [5 Island]
    hand: [Lightshell Duo, Opt]
    library: [Forest, Swamp, Mountain]
  B: {}
steps:
  - { by: A, cast: Lightshell Duo }
  - resolve: all
  - { by: A, answer: [Forest] }
  - expect:
      A: { graveyard: [Forest], library: [Swamp, Mountain] }
  - { by: A, cast: Opt }
  - resolve: top
  - expect:
      Lightshell Duo: { power: 4, toughness: 5 }
