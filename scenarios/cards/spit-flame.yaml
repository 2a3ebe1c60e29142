name: Spit Flame deals 4 to a creature and can be bought back when its owner's Dragon enters
players:
  A:
    battlefield: [10 Mountain]
    hand: [Spit Flame, Goblin Motivator, Sarkhan's Whelp]
  B:
    battlefield: [{ card: Thornhide Wolves, as: wolves }]
steps:
  - refuse: { by: A, cast: Spit Flame, targets: [B] }
  - { by: A, cast: Spit Flame, targets: [wolves] }
  - resolve: all
  - expect:
      wolves: { damage: 4 }
  - { by: A, cast: Goblin Motivator }
  - resolve: top
  - expect:
      stack: 0
  - { by: A, cast: Sarkhan's Whelp }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: [Spit Flame] }
---
name: Spit Flame does not trigger from the hand or for an opposing Dragon
players:
  A:
    battlefield: [4 Mountain]
    hand: [Spit Flame, Sarkhan's Whelp]
  B:
    battlefield: [Mountain]
    graveyard: [Spit Flame]
steps:
  - { by: A, cast: Sarkhan's Whelp }
  - resolve: top
  - expect:
      stack: 0
