name: Hero's Downfall destroys a creature or a planeswalker
players:
  A:
    battlefield: [6 Swamp]
    hand: [Hero's Downfall, Hero's Downfall]
  B:
    battlefield: [Walking Corpse, Vivien Reid]
steps:
  - { by: A, cast: Hero's Downfall, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Hero's Downfall, targets: [Vivien Reid] }
  - resolve: all
  - expect:
      B: { battlefield: 0 }
