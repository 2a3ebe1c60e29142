name: Desecrated Tomb makes one Bat when several creature cards leave together
players:
  A:
    battlefield: [5 Swamp, { card: Remorseful Cleric, as: cleric }]
    hand: [Desecrated Tomb]
    graveyard: [Walking Corpse, Centaur Courser]
  B: {}
steps:
  - { by: A, cast: Desecrated Tomb }
  - resolve: all
  - { by: A, activate: cleric, targets: [A] }
  - resolve: all
  - expect:
      A: { exile: 3, controls: { Bat: 1 } }
      Bat: { power: 1, toughness: 1, colors: [black], has: [flying] }
---
name: Desecrated Tomb ignores noncreature cards and other graveyards
players:
  A:
    battlefield: [3 Forest, Desecrated Tomb]
    hand: [Recollect]
    graveyard: [Shock]
  B:
    battlefield: [2 Swamp]
    graveyard: [{ card: Reassembling Skeleton, as: skeleton }]
steps:
  - { by: A, cast: Recollect, targets: [Shock] }
  - resolve: all
  - { by: B, activate: skeleton }
  - resolve: all
  - expect:
      skeleton: { zone: battlefield }
      A: { hand: [Shock], controls: { Bat: 0 } }
