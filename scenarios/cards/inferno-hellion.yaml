name: Inferno Hellion stays until the end of a turn in which it attacked
players:
  A:
    battlefield: [4 Mountain]
    hand: [{ card: Inferno Hellion, as: hellion }]
  B: {}
steps:
  - { by: A, cast: hellion }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
      hellion: { has: [trample] }
  - advance: { step: main1, active: A }
  - { by: A, attack: { hellion: B } }
  - advance: end
  - resolve: all
  - expect:
      B: { life: 13 }
      hellion: { zone: library }
---
name: Inferno Hellion is shuffled away after blocking on an opponent's turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
  B:
    battlefield: [{ card: Inferno Hellion, as: hellion }]
steps:
  - { by: A, attack: { corpse: B } }
  - { by: B, block: { hellion: corpse } }
  - advance: end
  - resolve: all
  - expect:
      hellion: { zone: library }
      B: { library: 21 }
---
name: Inferno Hellion stays in the graveyard if it dies in response to its trigger
players:
  A:
    battlefield: [{ card: Inferno Hellion, as: hellion }]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, attack: { hellion: B } }
  - advance: end
  - { by: B, cast: Murder, targets: [hellion] }
  - resolve: all
  - expect:
      hellion: { zone: graveyard }
