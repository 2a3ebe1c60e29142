name: Patient Rebuilding mills an opponent on its controller's upkeep and draws for those lands only
players:
  A:
    battlefield: [5 Island]
    hand: [Patient Rebuilding]
  B:
    graveyard: [Mountain]
    library: [Murder, Forest, Shock, Island, Swamp]
steps:
  - { by: A, cast: Patient Rebuilding }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      stack: 0
  - advance: { step: upkeep, active: A }
  - resolve: all
  - expect:
      A: { hand: 2 }
      B: { graveyard: [Mountain, Forest, Shock, Island], library: [Swamp] }
