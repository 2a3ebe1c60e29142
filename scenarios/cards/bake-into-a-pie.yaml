name: Bake into a Pie destroys a creature and makes a Food
players:
  A:
    battlefield: [4 Swamp]
    hand: [Bake into a Pie]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Bake into a Pie, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { zone: graveyard }
      A: { controls: { Food: 1 } }
