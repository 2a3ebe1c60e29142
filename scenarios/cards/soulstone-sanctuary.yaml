name: Soulstone Sanctuary makes colourless mana, and becomes a 3/3 land creature for good
players:
  A:
    battlefield: [4 Plains]
    hand: [Soulstone Sanctuary]
  B: {}
steps:
  - { by: A, play: Soulstone Sanctuary }
  - { by: A, activate: Soulstone Sanctuary }
  - expect:
      A: { pool: [colorless] }
  - advance: main2
  - { by: A, activate: Soulstone Sanctuary, ability: 2 }
  - resolve: all
  - advance: { step: main1, active: A }
  - expect:
      Soulstone Sanctuary:
        { types: [Land, Creature], power: 3, toughness: 3, has: [vigilance], every_creature_type: true }
  - { by: A, attack: { Soulstone Sanctuary: B } }
  - advance: main2
  - expect:
      B: { life: 17 }
      Soulstone Sanctuary: { tapped: false }
