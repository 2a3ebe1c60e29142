name: Mischievous Mystic makes a Faerie for the second card of each turn only
players:
  A:
    battlefield: [11 Island]
    hand: [Mischievous Mystic, 3 Quick Study]
  B: {}
steps:
  - { by: A, cast: Mischievous Mystic }
  - resolve: all
  - { by: A, cast: Quick Study }
  - resolve: all
  - { by: A, cast: Quick Study }
  - resolve: all
  - expect:
      A: { controls: { Faerie: 1 } }
      Faerie: { power: 1, toughness: 1, colors: [blue], has: [flying] }
  - advance: { step: upkeep, active: B }
  - { by: A, cast: Quick Study }
  - resolve: all
  - expect:
      A: { controls: { Faerie: 2 } }
