name: Time Stop exiles the stack, even what can't be countered, and goes to cleanup
players:
  A:
    battlefield: [7 Island, Forest, { card: Centaur Courser, damage: 2 }]
    hand: [Sphinx of the Final Word, Giant Growth, 8 Swamp]
  B:
    battlefield: [6 Island]
    hand: [Time Stop]
steps:
  - { by: A, cast: Giant Growth, targets: [Centaur Courser] }
  - resolve: all
  - { by: A, cast: Sphinx of the Final Word }
  - { by: B, cast: Time Stop }
  - resolve: top
  - { by: A, answer: [Swamp] }
  - expect:
      A: { hand: 7, exile: [Sphinx of the Final Word] }
      B: { exile: [Time Stop] }
      Centaur Courser: { power: 3, damage: 0 }
      turn: { active: B, step: upkeep }
---
name: Time Stop ends combat, and end step triggers wait for the next end step
players:
  A:
    battlefield: [Ball Lightning]
  B:
    battlefield: [6 Island]
    hand: [Time Stop]
steps:
  - { by: A, attack: { Ball Lightning: B } }
  - { by: B, cast: Time Stop }
  - resolve: top
  - expect:
      B: { life: 20 }
      Ball Lightning: { zone: battlefield, attacking: false }
  - advance: end
  - resolve: all
  - expect:
      Ball Lightning: { zone: graveyard }
      turn: { active: B, step: end }
