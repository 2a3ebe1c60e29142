name: Dropkick Bomber throws a Goblin, which is sacrificed after its damage
players:
  A:
    battlefield: [4 Mountain, Goblin Instigator]
    hand: [Dropkick Bomber]
  B: {}
steps:
  - { by: A, cast: Dropkick Bomber }
  - resolve: all
  - expect:
      Goblin Instigator: { power: 2, toughness: 2 }
      Dropkick Bomber: { power: 2, toughness: 3 }
  - { by: A, activate: Dropkick Bomber, targets: [Goblin Instigator] }
  - resolve: all
  - expect:
      Goblin Instigator: { has: [flying] }
  - { by: A, attack: { Goblin Instigator: B } }
  - advance: main2
  - expect:
      B: { life: 18 }
      Goblin Instigator: { zone: graveyard }
---
name: Dropkick Bomber's gift triggers once for damage to two blockers
players:
  A:
    battlefield: [Dropkick Bomber, Mountain, { card: Goblin Instigator, counters: { "+1/+1": 3 } }]
  B:
    battlefield: [2 Healer's Hawk]
steps:
  - { by: A, activate: Dropkick Bomber, targets: [Goblin Instigator] }
  - resolve: all
  - { by: A, attack: { Goblin Instigator: B } }
  - { by: B, block: { 2 Healer's Hawk: Goblin Instigator } }
  - advance: combat_damage
  - expect:
      stack: 1
