name: Quilled Greatwurm grows your creatures by their combat damage, in your turn only
players:
  A:
    battlefield: [6 Forest, Bear Cub]
    hand: [Quilled Greatwurm]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Quilled Greatwurm }
  - resolve: all
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: {} }
  - advance: main2
  - expect:
      Bear Cub: { counters: { "+1/+1": 2 } }
  - { by: B, attack: { Walking Corpse: A } }
  - { by: A, block: { Quilled Greatwurm: Walking Corpse } }
  - advance: main2
  - expect:
      Quilled Greatwurm: { counters: { "+1/+1": 0 } }
      Walking Corpse: { zone: graveyard }
---
name: Quilled Greatwurm triggers once for damage that is dealt to a blocker and a player at once
why: Combat damage is one event (CR 510.2), and the ability does not ask what was dealt it (CR 603.2c).
players:
  A:
    battlefield: [Quilled Greatwurm]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, attack: { Quilled Greatwurm: B } }
  - { by: B, block: { Bear Cub: Quilled Greatwurm } }
  - advance: combat_damage
  - expect:
      stack: 1
      B: { life: 15 }
  - resolve: all
  - expect:
      Quilled Greatwurm: { counters: { "+1/+1": 7 } }
---
name: Quilled Greatwurm is cast from the graveyard for its mana and six counters of any kinds
players:
  A:
    battlefield:
      [6 Forest, { card: Bear Cub, counters: { "+1/+1": 4 } }, { card: Nine-Lives Familiar, counters: { revival: 2 } }]
    graveyard: [Quilled Greatwurm]
  B: {}
steps:
  - { by: A, cast: Quilled Greatwurm }
  - resolve: all
  - expect:
      Quilled Greatwurm: { zone: battlefield }
      Bear Cub: { counters: { "+1/+1": 0 } }
      Nine-Lives Familiar: { counters: { revival: 0 } }
---
name: Five counters do not pay for Quilled Greatwurm
players:
  A:
    battlefield: [6 Forest, { card: Bear Cub, counters: { "+1/+1": 5 } }, Vivien Reid]
    graveyard: [Quilled Greatwurm]
  B: {}
steps:
  - refuse: { by: A, cast: Quilled Greatwurm }
---
name: Counters alone do not pay for Quilled Greatwurm
players:
  A:
    battlefield: [5 Forest, { card: Bear Cub, counters: { "+1/+1": 6 } }]
    graveyard: [Quilled Greatwurm]
  B: {}
steps:
  - refuse: { by: A, cast: Quilled Greatwurm }
