name: Soul-Guide Lantern exiles one card as it enters, and then each opponent's graveyard
players:
  A:
    battlefield: [Plains]
    hand: [Soul-Guide Lantern]
    graveyard: [Forest]
  B:
    graveyard: [Shock, Murder]
  C:
    graveyard: [Bear Cub]
steps:
  - { by: A, cast: Soul-Guide Lantern }
  - resolve: all
  - { by: A, answer: [Shock] }
  - resolve: all
  - expect:
      B: { exile: [Shock], graveyard: [Murder] }
  - { by: A, activate: Soul-Guide Lantern }
  - resolve: all
  - expect:
      A: { graveyard: [Forest, Soul-Guide Lantern] }
      B: { exile: [Shock, Murder] }
      C: { exile: [Bear Cub] }
---
name: Soul-Guide Lantern is sacrificed to draw a card
players:
  A:
    battlefield: [Plains, Soul-Guide Lantern]
  B: {}
steps:
  - { by: A, activate: Soul-Guide Lantern, ability: 2 }
  - resolve: all
  - expect:
      A: { hand: 1, graveyard: [Soul-Guide Lantern] }
      Plains: { tapped: true }
