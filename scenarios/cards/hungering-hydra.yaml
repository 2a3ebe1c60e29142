name: Hungering Hydra enters with X counters and grows from damage only if it survives
players:
  A:
    battlefield: [4 Forest]
    hand: [{ card: Hungering Hydra, as: hydra }]
  B:
    battlefield: [7 Mountain]
    hand: [Shock, Fiery Finish]
steps:
  - { by: A, cast: hydra, x: 3 }
  - resolve: all
  - expect:
      hydra: { power: 3, toughness: 3 }
  - { by: B, cast: Shock, targets: [hydra] }
  - resolve: all
  - expect:
      hydra: { damage: 2, counters: { "+1/+1": 5 } }
  - advance: { step: main1, active: B }
  - { by: B, cast: Fiery Finish, targets: [hydra] }
  - resolve: all
  - expect:
      hydra: { zone: graveyard }
---
name: Hungering Hydra takes only one blocker, and grows from combat damage
players:
  A:
    battlefield: [{ card: Hungering Hydra, as: hydra, counters: { "+1/+1": 3 } }]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, attack: { hydra: B } }
  - refuse: { by: B, block: { corpse: hydra, spider: hydra } }
  - { by: B, block: { spider: hydra } }
  - advance: combat_damage
  - resolve: all
  - expect:
      hydra: { power: 5, toughness: 5 }
      spider: { damage: 3 }
