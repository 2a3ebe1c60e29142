name: Amulet of Safekeeping counters an opponent's spell or ability aimed at you unless they pay
players:
  A:
    battlefield: [2 Plains, { card: Centaur Courser, as: courser }]
    hand: [Amulet of Safekeeping]
  B:
    battlefield: [8 Mountain, Millstone]
    hand: [3 Shock]
steps:
  - { by: A, cast: Amulet of Safekeeping }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: B, answer: true }
  - expect:
      A: { life: 18 }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: B, answer: false }
  - { by: B, activate: Millstone, targets: [A] }
  - resolve: all
  - { by: B, answer: false }
  - expect:
      A: { life: 18, graveyard: 0 }
  - { by: B, cast: Shock, targets: [courser] }
  - expect:
      stack: 1
---
name: Amulet of Safekeeping weakens everyone's tokens and ignores your own spells
players:
  A:
    battlefield: [4 Mountain, Amulet of Safekeeping]
    hand: [Goblin Instigator, 2 Shock]
  B:
    battlefield: [Doomed Dissenter]
steps:
  - { by: A, cast: Goblin Instigator }
  - resolve: all
  - { by: A, cast: Shock, targets: [Doomed Dissenter] }
  - resolve: all
  - expect:
      Goblin: { power: 0, toughness: 1 }
      Zombie: { power: 1, toughness: 2 }
      Goblin Instigator: { power: 1 }
  - { by: A, cast: Shock, targets: [A] }
  - expect:
      stack: 1
