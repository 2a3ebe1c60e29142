name: Unsummon returns a creature to its owner's hand
players:
  A:
    battlefield: [Island, { card: Bear Cub, owner: B }]
    hand: [Unsummon]
  B: {}
steps:
  - refuse: { by: A, cast: Unsummon, targets: [Island] }
  - { by: A, cast: Unsummon, targets: [Bear Cub] }
  - resolve: all
  - expect:
      B: { hand: [Bear Cub] }
