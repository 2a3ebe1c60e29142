name: Frilled Sea Serpent can be made unblockable for one turn
players:
  A:
    battlefield: [7 Island]
    hand: [{ card: Frilled Sea Serpent, as: serpent }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: serpent }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: serpent }
  - resolve: all
  - { by: A, attack: { serpent: B } }
  - refuse: { by: B, block: { wall: serpent } }
  - { by: B, block: {} }
  - advance: { step: main1, active: A }
  - { by: A, attack: { serpent: B } }
  - { by: B, block: { wall: serpent } }
  - advance: combat_damage
  - expect:
      B: { life: 16 }
---
name: Frilled Sea Serpent's ability does not undo a block
players:
  A:
    battlefield: [7 Island, { card: Frilled Sea Serpent, as: serpent }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { serpent: B } }
  - { by: B, block: { wall: serpent } }
  - { by: A, activate: serpent }
  - resolve: all
  - advance: combat_damage
  - expect:
      B: { life: 20 }
      wall: { damage: 4 }
