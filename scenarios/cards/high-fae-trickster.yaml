name: High Fae Trickster gives flash to your spells alone
players:
  A:
    battlefield: [7 Island]
    hand: [High Fae Trickster, Divination]
  B:
    battlefield: [2 Swamp]
    hand: [Walking Corpse]
steps:
  - { by: A, cast: High Fae Trickster }
  - resolve: all
  - advance: upkeep
  - refuse: { by: B, cast: Walking Corpse }
  - { by: A, cast: Divination }
  - resolve: all
  - expect:
      A: { hand: 2 }
