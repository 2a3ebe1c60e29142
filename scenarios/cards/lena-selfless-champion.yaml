name: Lena makes a Soldier for each of your nontoken creatures, herself included
players:
  A:
    battlefield: [9 Plains, 3 Island]
    hand: [Aviation Pioneer, { card: "Lena, Selfless Champion", as: lena }]
  B:
    battlefield: [Mountain, Centaur Courser]
    hand: [Shock]
steps:
  - { by: A, cast: Aviation Pioneer }
  - resolve: all
  - { by: A, cast: lena }
  - resolve: all
  - expect:
      A: { controls: { Thopter: 1, Soldier: 2 } }
  - { by: B, cast: Shock, targets: [Soldier] }
  - resolve: all
  - expect:
      Soldier: { power: 1, toughness: 1, colors: [white] }
---
name: Sacrificing Lena protects your creatures with less power than she last had
why: Her power is last known information (CR 608.2h).
players:
  A:
    battlefield:
      - { card: "Lena, Selfless Champion", as: lena, counters: { "+1/+1": 1 } }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, activate: lena }
  - resolve: all
  - expect:
      lena: { zone: graveyard }
      courser: { has: [indestructible] }
      ogre: { lacks: [indestructible] }
      corpse: { lacks: [indestructible] }
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { lacks: [indestructible] }
