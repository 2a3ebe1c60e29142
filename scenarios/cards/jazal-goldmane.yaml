name: Jazal Goldmane gives each attacker a bonus for the number of attackers, fixed as it resolves
players:
  A:
    battlefield: [9 Plains, Bear Cub, Centaur Courser]
    hand: [Jazal Goldmane]
  B: {}
steps:
  - { by: A, cast: Jazal Goldmane }
  - resolve: all
  - { by: A, attack: { Bear Cub: B, Centaur Courser: B } }
  - { by: A, activate: Jazal Goldmane }
  - resolve: all
  - expect:
      Bear Cub: { power: 4, toughness: 4 }
      Centaur Courser: { power: 5, toughness: 5 }
      Jazal Goldmane: { power: 4, toughness: 4, has: [first strike] }
  - advance: { step: upkeep, active: B }
  - expect:
      Bear Cub: { power: 2, toughness: 2 }
---
name: Jazal Goldmane counts the attackers only once
players:
  A:
    battlefield: [5 Plains, Jazal Goldmane, Bear Cub]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, attack: { Jazal Goldmane: B, Bear Cub: B } }
  - { by: A, activate: Jazal Goldmane }
  - resolve: all
  - { by: B, cast: Murder, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Jazal Goldmane: { power: 6, toughness: 6 }
