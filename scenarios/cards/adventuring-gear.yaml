name: Adventuring Gear gives +2/+2 for a land
players:
  A:
    battlefield: [2 Plains, Walking Corpse]
    hand: [Adventuring Gear, Forest]
  B: {}
steps:
  - { by: A, cast: Adventuring Gear }
  - resolve: all
  - { by: A, activate: Adventuring Gear, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, play: Forest }
  - resolve: all
  - expect:
      Walking Corpse: { power: 4, toughness: 4 }
  - advance: upkeep
  - expect:
      Walking Corpse: { power: 2, toughness: 2 }
