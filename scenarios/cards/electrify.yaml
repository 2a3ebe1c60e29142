name: Electrify deals four damage to a creature, never a player
players:
  A:
    battlefield: [4 Mountain]
    hand: [Electrify]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - refuse: { by: A, cast: Electrify, targets: [B] }
  - { by: A, cast: Electrify, targets: [wall] }
  - resolve: all
  - expect:
      wall: { damage: 4 }
