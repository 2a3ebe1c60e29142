name: Angel of Finality exiles one player's graveyard
players:
  A:
    battlefield: [4 Plains]
    hand: [Angel of Finality]
    graveyard: [Murder]
  B:
    graveyard: [Shock, Walking Corpse]
steps:
  - { by: A, cast: Angel of Finality }
  - resolve: all
  - { by: A, answer: [B] }
  - expect:
      B: { exile: [Shock, Walking Corpse] }
      A: { graveyard: [Murder] }
