name: Three Tree Mascot is every creature type, and filters one mana each turn
players:
  A:
    battlefield: [4 Plains]
    hand: [Three Tree Mascot]
  B: {}
steps:
  - { by: A, cast: Three Tree Mascot }
  - resolve: all
  - { by: A, activate: Three Tree Mascot }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
      Three Tree Mascot: { tapped: false, every_creature_type: true }
  - refuse: { by: A, activate: Three Tree Mascot }
  - advance: upkeep
  - { by: A, activate: Three Tree Mascot }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
---
name: Three Tree Mascot turns a Plains into the mana for a red spell
players:
  A:
    battlefield: [Plains, Three Tree Mascot]
    hand: [Shock]
  B: {}
steps:
  - { by: A, activate: Three Tree Mascot }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
      Plains: { tapped: true }
