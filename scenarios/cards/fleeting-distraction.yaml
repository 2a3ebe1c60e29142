name: Fleeting Distraction gives -1/-0 and draws
players:
  A:
    battlefield: [Island]
    hand: [Fleeting Distraction]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Fleeting Distraction, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { power: 1, toughness: 2 }
      A: { hand: 1 }
