name: Dryad Militant exiles instants and sorceries, cast or milled
players:
  A:
    battlefield: [Forest]
    hand: [Dryad Militant]
    library: [Divination, Walking Corpse]
  B:
    battlefield: [3 Mountain, Millstone]
    hand: [Shock]
steps:
  - { by: A, cast: Dryad Militant }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: B, activate: Millstone, targets: [A] }
  - resolve: all
  - expect:
      B: { exile: [Shock] }
      A: { exile: [Divination], graveyard: [Walking Corpse] }
