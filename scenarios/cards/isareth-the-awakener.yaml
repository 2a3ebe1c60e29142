name: Isareth returns a creature card of mana value exactly X, which is exiled if it would leave
why: The target is chosen after X is paid (CR 603.12). By the rulings the exile does not depend on Isareth, and is not a death.
players:
  A:
    battlefield: [3 Swamp]
    hand: [{ card: Isareth the Awakener, as: isareth }]
    graveyard:
      - { card: Doomed Dissenter, as: dissenter }
      - { card: Walking Corpse, as: corpse }
      - Centaur Courser
      - Diregraf Ghoul
  B:
    battlefield: [3 Mountain]
    hand: [Lightning Strike, Shock]
steps:
  - { by: A, cast: isareth }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { isareth: B } }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: 2 }
  - expect:
      question: { by: A, options: [dissenter, corpse] }
  - { by: A, answer: [dissenter] }
  - expect:
      dissenter: { zone: battlefield, counters: { corpse: 1 } }
      isareth: { has: [deathtouch] }
  - { by: B, cast: Lightning Strike, targets: [isareth] }
  - resolve: all
  - { by: B, cast: Shock, targets: [dissenter] }
  - resolve: all
  - expect:
      dissenter: { zone: exile }
      A: { battlefield: [3 Swamp] }
---
name: A creature Isareth returned is exiled instead of bounced
players:
  A:
    battlefield: [2 Swamp, { card: Isareth the Awakener, as: isareth }]
    graveyard: [{ card: Walking Corpse, as: corpse }]
  B:
    battlefield: [2 Island]
    hand: [Disperse]
steps:
  - { by: A, attack: { isareth: B } }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: 2 }
  - { by: B, cast: Disperse, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: exile }
