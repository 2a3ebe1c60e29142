name: Catalyst Elemental is sacrificed for two red mana, even on the turn it arrives
why: A mana ability does not use the stack (CR 605.3b), and this one has no tap symbol.
players:
  A:
    battlefield: [3 Mountain]
    hand: [{ card: Catalyst Elemental, as: elemental }, Lightning Mare, Shock]
  B: {}
steps:
  - { by: A, cast: elemental }
  - resolve: all
  - { by: A, activate: elemental }
  - expect:
      stack: 0
      elemental: { zone: graveyard }
  - { by: A, cast: Lightning Mare }
  - resolve: all
  - refuse: { by: A, cast: Shock, targets: [B] }
  - expect:
      Lightning Mare: { zone: battlefield }
