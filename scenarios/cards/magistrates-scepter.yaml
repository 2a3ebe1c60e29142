name: Magistrate's Scepter charges one counter at a time and cannot be spent early
players:
  A:
    battlefield: [11 Plains]
    hand: [{ card: Magistrate's Scepter, as: scepter }]
  B: {}
steps:
  - { by: A, cast: scepter }
  - resolve: all
  - { by: A, activate: scepter }
  - resolve: all
  - expect:
      scepter: { tapped: true, counters: { charge: 1 } }
  - refuse: { by: A, activate: scepter }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: scepter, ability: 2 }
---
name: Magistrate's Scepter spends three counters for exactly one extra turn
players:
  A:
    battlefield: [{ card: Magistrate's Scepter, as: scepter, counters: { charge: 4 } }]
  B: {}
steps:
  - { by: A, activate: scepter, ability: 2 }
  - expect:
      scepter: { tapped: true, counters: { charge: 1 } }
  - resolve: all
  - advance: upkeep
  - expect:
      turn: { active: A, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: B, step: upkeep }
