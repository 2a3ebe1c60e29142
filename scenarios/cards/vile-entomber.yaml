name: Vile Entomber must put a card from your library into your graveyard
players:
  A:
    battlefield: [4 Swamp]
    hand: [Vile Entomber]
    library: [Forest, Serra Angel, Shock]
  B: {}
steps:
  - { by: A, cast: Vile Entomber }
  - resolve: all
  - refuse: { by: A, answer: [] }
  - { by: A, answer: [Serra Angel] }
  - expect:
      A: { graveyard: [Serra Angel], library: 2 }
      Vile Entomber: { has: [deathtouch] }
