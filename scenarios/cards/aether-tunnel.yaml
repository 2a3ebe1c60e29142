name: Aether Tunnel adds one power and makes only the enchanted creature unblockable
players:
  A:
    battlefield: [2 Island, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [Aether Tunnel]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Aether Tunnel, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 4, toughness: 3 }
  - { by: A, attack: { courser: B, corpse: B } }
  - refuse: { by: B, block: { wall: courser } }
  - { by: B, block: { wall: corpse } }
  - advance: combat_damage
  - expect:
      B: { life: 16 }
