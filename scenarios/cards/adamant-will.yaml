name: Adamant Will gives +2/+2 and indestructible for the turn
players:
  A:
    battlefield: [2 Plains, Walking Corpse]
    hand: [Adamant Will]
  B: {}
steps:
  - { by: A, cast: Adamant Will, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { power: 4, toughness: 4, has: [indestructible] }
  - advance: upkeep
  - expect:
      Walking Corpse: { power: 2, toughness: 2, lacks: [indestructible] }
