name: Dive Down gives +0/+3 and hexproof
players:
  A:
    battlefield: [Island, Walking Corpse]
    hand: [Dive Down]
  B: {}
steps:
  - { by: A, cast: Dive Down, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { power: 2, toughness: 5, has: [hexproof] }
