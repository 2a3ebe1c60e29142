name: Ghostform makes up to two creatures unblockable for one turn
players:
  A:
    battlefield:
      - 2 Island
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
    hand: [Ghostform]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - refuse: { by: A, cast: Ghostform, targets: [corpse, courser, ogre] }
  - { by: A, cast: Ghostform, targets: [corpse, courser] }
  - resolve: all
  - { by: A, attack: { corpse: B, courser: B, ogre: B } }
  - refuse: { by: B, block: { wall: corpse } }
  - refuse: { by: B, block: { wall: courser } }
  - { by: B, block: { wall: ogre } }
  - advance: { step: main1, active: A }
  - { by: A, attack: { corpse: B } }
  - { by: B, block: { wall: corpse } }
  - advance: combat_damage
  - expect:
      B: { life: 15 }
---
name: Ghostform can be cast with no targets
players:
  A:
    battlefield: [2 Island]
    hand: [Ghostform]
  B: {}
steps:
  - { by: A, cast: Ghostform }
  - resolve: all
  - expect:
      Ghostform: { zone: graveyard }
