name: Wildwood Scourge enters with X counters, and gets one when a non-Hydra enters with two
players:
  A:
    battlefield: [8 Forest]
    hand: [Wildwood Scourge, Gnarlid Colony]
  B: {}
steps:
  - { by: A, cast: Wildwood Scourge, x: 2 }
  - resolve: all
  - expect:
      Wildwood Scourge: { power: 2, toughness: 2 }
  - { by: A, cast: Gnarlid Colony, method: kicker }
  - resolve: all
  - expect:
      Wildwood Scourge: { counters: { "+1/+1": 3 } }
---
name: Wildwood Scourge triggers for each non-Hydra of yours, and not for a changeling or an opponent's creature
players:
  A:
    battlefield:
      [
        { card: Wildwood Scourge, counters: { "+1/+1": 1 } },
        "Zimone, Paradox Sculptor",
        Bear Cub,
        Taurean Mauler,
        Forest,
      ]
    hand: [Snakeskin Veil]
  B:
    battlefield: [Forest, Walking Corpse]
    hand: [{ card: Snakeskin Veil, as: theirs }]
steps:
  - advance: begin_combat
  - { by: A, answer: ["Zimone, Paradox Sculptor", Bear Cub] }
  - resolve: all
  - expect:
      Wildwood Scourge: { counters: { "+1/+1": 3 } }
  - { by: A, cast: Snakeskin Veil, targets: [Taurean Mauler] }
  - resolve: all
  - { by: B, cast: theirs, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      Wildwood Scourge: { counters: { "+1/+1": 3 } }
