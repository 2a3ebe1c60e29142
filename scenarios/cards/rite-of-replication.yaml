name: Rite of Replication copies a creature without its counters
players:
  A:
    battlefield: [4 Island]
    hand: [Rite of Replication]
  B:
    battlefield: [{ card: Bear Cub, counters: { "+1/+1": 2 } }]
steps:
  - { by: A, cast: Rite of Replication, targets: [Bear Cub] }
  - resolve: all
  - expect:
      A/Bear Cub: { power: 2, toughness: 2, token: true }
---
name: Rite of Replication kicked makes five copies, which see each other enter
players:
  A:
    battlefield: [9 Island]
    hand: [Rite of Replication]
  B:
    battlefield: [Hinterland Sanctifier]
steps:
  - { by: A, cast: Rite of Replication, targets: [Hinterland Sanctifier], method: kicker }
  - resolve: all
  - expect:
      A: { controls: { Hinterland Sanctifier: 5 }, life: 40 }
---
name: Rite of Replication makes nothing when its target has gone
players:
  A:
    battlefield: [9 Island]
    hand: [Rite of Replication]
  B:
    battlefield: [Bear Cub, Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Rite of Replication, targets: [Bear Cub], method: kicker }
  - { by: B, cast: Shock, targets: [Bear Cub] }
  - resolve: all
  - expect:
      A: { battlefield: 9 }
