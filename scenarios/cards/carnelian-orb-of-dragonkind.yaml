name: Carnelian Orb of Dragonkind gives haste to a Dragon for the turn
players:
  A:
    battlefield: [8 Mountain]
    hand: [Carnelian Orb of Dragonkind, Shivan Dragon]
  B: {}
steps:
  - { by: A, cast: Carnelian Orb of Dragonkind }
  - resolve: all
  - { by: A, activate: Carnelian Orb of Dragonkind }
  - { by: A, cast: Shivan Dragon }
  - resolve: all
  - expect:
      Shivan Dragon: { has: [haste] }
  - advance: upkeep
  - expect:
      Shivan Dragon: { lacks: [haste] }
---
name: Carnelian Orb of Dragonkind gives nothing to another creature
players:
  A:
    battlefield: [Carnelian Orb of Dragonkind, 2 Mountain]
    hand: [Onakke Ogre]
  B: {}
steps:
  - { by: A, cast: Onakke Ogre }
  - resolve: all
  - expect:
      Onakke Ogre: { zone: battlefield, lacks: [haste] }
