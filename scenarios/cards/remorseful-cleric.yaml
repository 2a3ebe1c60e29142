name: Remorseful Cleric exiles one player's whole graveyard
players:
  A:
    battlefield: [2 Plains]
    hand: [{ card: Remorseful Cleric, as: cleric }]
    graveyard: [Forest]
  B:
    graveyard: [Shock, Centaur Courser]
steps:
  - { by: A, cast: cleric }
  - resolve: all
  - expect:
      cleric: { has: [flying] }
  - { by: A, activate: cleric, targets: [B] }
  - resolve: all
  - expect:
      B: { graveyard: 0, exile: [Shock, Centaur Courser] }
      A: { graveyard: [Forest, Remorseful Cleric] }
---
name: Remorseful Cleric is exiled with its own graveyard, being sacrificed as a cost
players:
  A:
    battlefield: [{ card: Remorseful Cleric, as: cleric }]
  B: {}
steps:
  - { by: A, activate: cleric, targets: [A] }
  - resolve: all
  - expect:
      cleric: { zone: exile }
