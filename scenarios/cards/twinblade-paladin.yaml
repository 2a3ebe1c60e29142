name: Twinblade Paladin grows once for each gain of life, and has double strike from 25 life
players:
  A:
    life: 19
    battlefield: [8 Plains]
    hand: [Twinblade Paladin, 2 Revitalize]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Twinblade Paladin }
  - resolve: all
  - { by: A, cast: Revitalize }
  - resolve: all
  - expect:
      Twinblade Paladin: { counters: { "+1/+1": 1 }, lacks: [double strike] }
  - { by: A, cast: Revitalize }
  - resolve: all
  - expect:
      Twinblade Paladin: { counters: { "+1/+1": 2 }, has: [double strike] }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      Twinblade Paladin: { lacks: [double strike] }
---
name: Two lifelinkers grow Twinblade Paladin twice, too late for it to strike twice
players:
  A:
    life: 23
    battlefield: [Twinblade Paladin, 2 Healer's Hawk]
  B: {}
steps:
  - { by: A, attack: { Twinblade Paladin: B, 2 Healer's Hawk: B } }
  - advance: main2
  - expect:
      B: { life: 15 }
      Twinblade Paladin: { counters: { "+1/+1": 2 }, has: [double strike] }
