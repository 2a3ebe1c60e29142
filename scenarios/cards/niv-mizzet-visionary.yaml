name: Niv-Mizzet draws for noncombat damage to an opponent, and lifts the hand limit
players:
  A:
    battlefield: [6 Mountain, 3 Island]
    hand: ["Niv-Mizzet, Visionary", Lightning Strike, Shock, 6 Forest]
  B: {}
steps:
  - { by: A, cast: "Niv-Mizzet, Visionary" }
  - resolve: all
  - { by: A, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      A: { hand: 7 }
  - { by: A, cast: Lightning Strike, targets: [B] }
  - resolve: all
  - expect:
      A: { hand: 9 }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: 10 }
  - { by: A, attack: { "Niv-Mizzet, Visionary": B } }
  - advance: main2
  - expect:
      A: { hand: 10 }
      B: { life: 12 }
      "Niv-Mizzet, Visionary": { has: [flying] }
---
name: Niv-Mizzet draws for each opponent damaged, and not for an opponent's source
players:
  A:
    battlefield: ["Niv-Mizzet, Visionary", Mountain]
    hand: [Boltwave]
  B:
    battlefield: [Mountain]
    hand: [Shock]
  C: {}
steps:
  - { by: A, cast: Boltwave }
  - resolve: all
  - expect:
      A: { hand: 6 }
  - { by: B, cast: Shock, targets: [C] }
  - resolve: all
  - expect:
      A: { hand: 6 }
