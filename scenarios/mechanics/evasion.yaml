name: Fear is blocked only by artifact or black creatures
why: CR 702.36b
cards:
  - { name: Dread Walker, cost: "{B}", types: [creature], power: 1, toughness: 1, abilities: [fear] }
players:
  A: { battlefield: [{ card: Dread Walker, as: walker }, { card: Dread Walker, as: walker2 }] }
  B:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Field Creeper, as: creeper }
      - { card: Onakke Ogre, as: ogre }
steps:
  - { by: A, attack: { walker: B, walker2: B } }
  - { refuse: { by: B, block: { ogre: walker } } }
  - { by: B, block: { corpse: walker, creeper: walker2 } }
---
name: Intimidate is blocked only by artifact creatures or those that share a colour
why: CR 702.13b
cards:
  - { name: Red Bully, cost: "{R}", types: [creature], power: 1, toughness: 1, abilities: [intimidate] }
players:
  A: { battlefield: [{ card: Red Bully, as: bully }, { card: Red Bully, as: bully2 }] }
  B:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Field Creeper, as: creeper }
      - { card: Onakke Ogre, as: ogre }
steps:
  - { by: A, attack: { bully: B, bully2: B } }
  - { refuse: { by: B, block: { corpse: bully } } }
  - { by: B, block: { ogre: bully, creeper: bully2 } }
---
name: Horsemanship is blocked only by horsemanship, and blocks anything
why: CR 702.31b
cards:
  - { name: Swift Rider, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [horsemanship] }
players:
  A: { battlefield: [{ card: Swift Rider, as: rider }, { card: Walking Corpse, as: corpse }] }
  B:
    battlefield:
      - { card: Swift Rider, as: rider2 }
      - { card: Swift Rider, as: rider3 }
      - { card: Rustwing Falcon, as: falcon }
steps:
  - { by: A, attack: { rider: B, corpse: B } }
  - { refuse: { by: B, block: { falcon: rider } } }
  - { by: B, block: { rider2: rider, rider3: corpse } }
---
name: Shadow blocks and is blocked only by shadow
why: CR 702.28b
cards:
  - { name: Thin Shape, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [shadow] }
players:
  A: { battlefield: [{ card: Thin Shape, as: shape }, { card: Walking Corpse, as: corpse }] }
  B: { battlefield: [{ card: Thin Shape, as: shape2 }, { card: Onakke Ogre, as: ogre }] }
steps:
  - { by: A, attack: { shape: B, corpse: B } }
  - { refuse: { by: B, block: { ogre: shape } } }
  - { refuse: { by: B, block: { shape2: corpse } } }
  - { by: B, block: { shape2: shape } }
---
name: Skulk is not blocked by greater power
why: CR 702.118b
cards:
  - { name: Low Sneak, cost: "{0}", types: [creature], power: 2, toughness: 1, abilities: [skulk] }
players:
  A: { battlefield: [{ card: Low Sneak, as: sneak }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }] }
steps:
  - { by: A, attack: { sneak: B } }
  - { refuse: { by: B, block: { courser: sneak } } }
  - { by: B, block: { corpse: sneak } }
---
name: Landwalk looks at the defending player's lands
why: CR 702.14c
cards:
  - name: Bog Strider
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: landwalk, for: { type: land, subtype: Swamp } }]
  - name: Reef Wader
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: landwalk, for: { type: land, subtype: Island } }]
players:
  A: { battlefield: [{ card: Bog Strider, as: strider }, { card: Reef Wader, as: wader }, Island] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }, Swamp] }
steps:
  - { by: A, attack: { strider: B, wader: B } }
  - { refuse: { by: B, block: { corpse: strider } } }
  - { by: B, block: { corpse: wader } }
