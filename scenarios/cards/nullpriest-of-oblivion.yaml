name: Nullpriest of Oblivion returns a creature of yours when kicked
players:
  A:
    battlefield: [6 Swamp]
    hand: [Nullpriest of Oblivion]
    graveyard: [Bear Cub, Shock]
  B:
    graveyard: [Centaur Courser]
steps:
  - { by: A, cast: Nullpriest of Oblivion, method: kicker }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield }
      Centaur Courser: { zone: graveyard }
      Nullpriest of Oblivion: { has: [lifelink, menace] }
---
name: Nullpriest of Oblivion returns nothing unkicked
players:
  A:
    battlefield: [6 Swamp]
    hand: [Nullpriest of Oblivion]
    graveyard: [Bear Cub]
  B: {}
steps:
  - { by: A, cast: Nullpriest of Oblivion }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
