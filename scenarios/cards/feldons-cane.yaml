name: Feldon's Cane shuffles your graveyard back
players:
  A:
    battlefield: [Plains]
    hand: [Feldon's Cane]
    graveyard: [2 Shock]
  B:
    graveyard: [Murder]
steps:
  - { by: A, cast: Feldon's Cane }
  - resolve: all
  - { by: A, activate: Feldon's Cane }
  - resolve: all
  - expect:
      A: { library: 22, graveyard: 0, exile: [Feldon's Cane] }
      B: { graveyard: 1 }
