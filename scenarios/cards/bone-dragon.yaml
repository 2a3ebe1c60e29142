name: Bone Dragon cannot return with only six other cards in the graveyard
players:
  A:
    battlefield: [10 Swamp]
    hand: [{ card: Bone Dragon, as: dragon }]
    graveyard: [6 Island]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: dragon }
  - resolve: all
  - expect:
      dragon: { has: [flying] }
  - { by: B, cast: Murder, targets: [dragon] }
  - resolve: all
  - refuse: { by: A, activate: dragon }
  - expect:
      dragon: { zone: graveyard }
---
name: Bone Dragon returns tapped, at instant speed, by exiling seven other cards
turn: { active: B, step: end }
players:
  A:
    battlefield: [5 Swamp]
    graveyard: [{ card: Bone Dragon, as: dragon }, Island, Forest, Plains, Mountain, Shock, Murder, Cancel, Duress]
  B: {}
steps:
  - refuse: { by: A, activate: dragon, pay: [dragon, Island, Forest, Plains, Mountain, Shock, Murder] }
  - { by: A, activate: dragon, pay: [Island, Forest, Plains, Mountain, Shock, Murder, Cancel] }
  - resolve: all
  - expect:
      dragon: { zone: battlefield, tapped: true }
      A: { exile: 7, graveyard: [Duress] }
