name: Pilfer lets its caster pick a nonland card to be discarded
players:
  A:
    battlefield: [2 Swamp]
    hand: [Pilfer]
  B:
    hand: [Forest, Shock, Bear Cub]
steps:
  - refuse: { by: A, cast: Pilfer, targets: [A] }
  - { by: A, cast: Pilfer, targets: [B] }
  - resolve: all
  - refuse: { by: A, answer: [Forest] }
  - { by: A, answer: [Bear Cub] }
  - expect:
      B: { hand: [Forest, Shock], graveyard: [Bear Cub] }
