name: Dark-Dweller Oracle trades creatures, itself included, for cards to play this turn
players:
  A:
    battlefield: [5 Mountain, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Dark-Dweller Oracle, as: oracle }]
    library: [Forest, Shock, Plains]
  B: {}
steps:
  - { by: A, cast: oracle }
  - resolve: all
  - { by: A, activate: oracle, pay: [corpse] }
  - resolve: all
  - { by: A, play: Forest }
  - { by: A, activate: oracle, pay: [oracle] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      Forest: { zone: battlefield }
      B: { life: 18 }
      A: { graveyard: [Walking Corpse, Dark-Dweller Oracle, Shock] }
---
name: A card exiled by Dark-Dweller Oracle stays in exile and is unplayable after the turn
players:
  A:
    battlefield: [2 Mountain, { card: Dark-Dweller Oracle, as: oracle }]
    library: [Shock, Plains]
  B: {}
steps:
  - { by: A, activate: oracle, pay: [oracle] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - expect:
      Shock: { zone: exile }
