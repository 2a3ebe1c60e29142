name: Psychic Symbiont makes an opponent discard, and draws even when they cannot
players:
  A:
    battlefield: [7 Island, 7 Swamp]
    hand: [2 Psychic Symbiont]
  B:
    hand: [Shock]
steps:
  - { by: A, cast: Psychic Symbiont }
  - resolve: all
  - expect:
      B: { graveyard: [Shock] }
      A: { hand: [Psychic Symbiont, Plains] }
  - { by: A, cast: Psychic Symbiont }
  - resolve: all
  - expect:
      A: { hand: [2 Plains] }
