name: Brawl-Bash Ogre may sacrifice one other creature as it attacks to get +2/+2
players:
  A:
    battlefield: [2 Swamp, 2 Mountain, { card: Walking Corpse, as: corpse }, { card: Child of Night, as: child }]
    hand: [{ card: Brawl-Bash Ogre, as: ogre }]
  B: {}
steps:
  - { by: A, cast: ogre }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { ogre: B } }
  - resolve: all
  - refuse: { by: A, answer: [ogre] }
  - refuse: { by: A, answer: [corpse, child] }
  - { by: A, answer: [corpse] }
  - expect:
      corpse: { zone: graveyard }
      ogre: { power: 5, toughness: 5, has: [menace] }
  - advance: { step: upkeep, active: B }
  - expect:
      ogre: { power: 3, toughness: 3 }
---
name: Brawl-Bash Ogre gets nothing without the sacrifice
players:
  A:
    battlefield: [{ card: Brawl-Bash Ogre, as: ogre }, { card: Walking Corpse, as: corpse }]
  B: {}
steps:
  - { by: A, attack: { ogre: B } }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      ogre: { power: 3 }
      corpse: { zone: battlefield }
