name: Koma cannot be countered, and tramples over to make four Coils
players:
  A:
    battlefield: [4 Forest, 3 Island]
    hand: ["Koma, World-Eater"]
  B:
    battlefield: [3 Island, Bear Cub]
    hand: [Cancel]
steps:
  - { by: A, cast: "Koma, World-Eater" }
  - { by: B, cast: Cancel, targets: ["Koma, World-Eater"] }
  - resolve: all
  - expect:
      "Koma, World-Eater": { zone: battlefield }
  - advance: { step: main1, active: A }
  - { by: A, attack: { "Koma, World-Eater": B } }
  - { by: B, block: { Bear Cub: "Koma, World-Eater" } }
  - advance: main2
  - expect:
      B: { life: 14 }
      A: { controls: { Koma's Coil: 4 } }
  - advance: { step: main1, active: A }
  - { by: A, attack: { 4 Koma's Coil: B } }
  - advance: main2
  - expect:
      B: { life: 2 }
---
name: Koma's ward counters a spell unless {4} is paid
players:
  A:
    battlefield: [10 Swamp]
    hand: [2 Murder]
  B:
    battlefield: ["Koma, World-Eater"]
steps:
  - { by: A, cast: Murder, targets: ["Koma, World-Eater"] }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      "Koma, World-Eater": { zone: battlefield }
  - { by: A, cast: Murder, targets: ["Koma, World-Eater"] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      "Koma, World-Eater": { zone: graveyard }
