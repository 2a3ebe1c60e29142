name: Goblin Motivator taps to give a creature haste for the turn
players:
  A:
    battlefield: [3 Mountain]
    hand: [{ card: Goblin Motivator, as: goblin }, { card: Onakke Ogre, as: ogre }]
  B: {}
steps:
  - { by: A, cast: goblin }
  - resolve: all
  - refuse: { by: A, activate: goblin, targets: [goblin] }
  - advance: { step: main1, active: A }
  - { by: A, cast: ogre }
  - resolve: all
  - { by: A, activate: goblin, targets: [ogre] }
  - resolve: all
  - { by: A, attack: { ogre: B } }
  - advance: combat_damage
  - expect:
      B: { life: 16 }
      goblin: { tapped: true }
  - advance: { step: upkeep, active: B }
  - expect:
      ogre: { lacks: [haste] }
