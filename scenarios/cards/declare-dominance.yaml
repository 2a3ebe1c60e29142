name: Declare Dominance makes every able creature block its target, for one turn
why: A tapped creature is not able to block (CR 509.1a).
players:
  A:
    battlefield: [5 Forest, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [Declare Dominance]
  B:
    battlefield:
      - { card: Wall of Mist, as: wall }
      - { card: Giant Spider, as: spider }
      - { card: Onakke Ogre, as: ogre, tapped: true }
steps:
  - { by: A, cast: Declare Dominance, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 6, toughness: 6 }
  - { by: A, attack: { courser: B, corpse: B } }
  - refuse: { by: B, block: {} }
  - refuse: { by: B, block: { wall: courser, spider: corpse } }
  - { by: B, block: { wall: courser, spider: courser } }
  - advance: { step: main1, active: A }
  - expect:
      courser: { power: 3, toughness: 3 }
  - { by: A, attack: { courser: B } }
  - { by: B, block: {} }
  - advance: combat_damage
  - expect:
      B: { life: 15 }
