name: Convoke taps creatures for generic mana and for their colour, sick or not
why: CR 702.51a
cards:
  - name: Rallying Call
    cost: "{2}{W}"
    types: [instant]
    abilities: [convoke, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre, sick: true }
      - { card: Oreskos Swiftclaw, as: swiftclaw }
      - { card: Centaur Courser, as: courser }
    hand: [{ card: Rallying Call, as: call }]
  B: {}
steps:
  - { refuse: { by: A, cast: call, pay: [corpse, ogre, courser] } }
  - { by: A, cast: call, pay: [corpse, ogre, swiftclaw] }
  - { expect: { call: { mana_value: 3 }, ogre: { tapped: true }, courser: { tapped: false } } }
---
name: Convoke is optional, and cannot pay more than the cost
why: Convoke rulings; CR 702.51a
cards:
  - name: Rallying Call
    cost: "{2}{W}"
    types: [instant]
    abilities: [convoke, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield:
      - 6 Plains
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - { card: Centaur Courser, as: courser }
      - { card: Oreskos Swiftclaw, as: swiftclaw }
    hand: [{ card: Rallying Call, as: call }, { card: Rallying Call, as: call2 }]
  B: {}
steps:
  - { refuse: { by: A, cast: call, pay: [corpse, ogre, courser, swiftclaw] } }
  - { refuse: { by: A, cast: call, pay: [corpse, ogre, courser] } }
  - { by: A, cast: call, pay: [] }
  - { resolve: all }
  - { expect: { corpse: { tapped: false } } }
  - { by: A, cast: call2, pay: [ogre] }
  - { resolve: all }
  - { expect: { ogre: { tapped: true }, A: { life: 22 } } }
---
name: A creature cannot both make mana and convoke, nor convoke while tapped
why: Convoke rulings; CR 702.51a
cards:
  - name: Rallying Call
    cost: "{2}{W}"
    types: [instant]
    abilities: [convoke, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [{ card: Llanowar Elves, as: elves }, Plains, { card: Walking Corpse, tapped: true }]
    hand: [Rallying Call, { card: Forest, as: forest }]
  B: {}
steps:
  - { refuse: { by: A, cast: Rallying Call } }
  - { by: A, play: forest }
  - { by: A, cast: Rallying Call }
  - { resolve: all }
  - { expect: { elves: { tapped: true } } }
---
name: Convoke pays for X and for cost increases
why: Convoke rulings; CR 702.51b
cards:
  - name: Toll Gate
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack } }
        change: { rules: [{ rule: cost_change, generic: 1 }] }
  - name: Rallying Hymn
    cost: "{X}"
    types: [instant]
    abilities: [convoke, { kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - { card: Centaur Courser, as: courser }
      - Toll Gate
    hand: [Rallying Hymn]
  B: {}
steps:
  - { refuse: { by: A, cast: Rallying Hymn, x: 3 } }
  - { by: A, cast: Rallying Hymn, x: 2, pay: [corpse, ogre, courser] }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
---
name: A multicoloured creature convokes for one of its colours
why: Convoke rulings
cards:
  - { name: Two Tone, cost: "{W}{U}", types: [creature], power: 1, toughness: 1 }
  - name: Rallying Pact
    cost: "{W}{U}"
    types: [instant]
    abilities: [convoke, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A: { battlefield: [{ card: Two Tone, as: tone }], hand: [Rallying Pact, { card: Plains, as: plains }] }
  B: {}
steps:
  - { refuse: { by: A, cast: Rallying Pact } }
  - { by: A, play: plains }
  - { by: A, cast: Rallying Pact, pay: [tone] }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: Convoke works with an alternative cost
why: Convoke rulings; CR 702.51b
cards:
  - name: Rallying Memory
    cost: "{5}"
    types: [instant]
    abilities:
      - convoke
      - { kind: flashback, cost: { mana: "{1}" } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], graveyard: [{ card: Rallying Memory, as: memory }] }
  B: {}
steps:
  - { by: A, cast: memory, pay: [corpse] }
  - { resolve: all }
  - { expect: { memory: { zone: exile } } }
---
name: Delve exiles cards for generic mana only
why: CR 702.66a
cards:
  - name: Deep Dig
    cost: "{2}{U}"
    types: [instant]
    abilities: [delve, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    graveyard:
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - { card: Centaur Courser, as: courser }
    hand: [{ card: Deep Dig, as: dig }, { card: Island, as: island }]
  B: {}
steps:
  - { refuse: { by: A, cast: dig } }
  - { by: A, play: island }
  - { by: A, cast: dig, pay: [ogre, courser] }
  - { expect: { dig: { mana_value: 3 }, A: { exile: [ogre, courser], graveyard: [corpse] } } }
---
name: Improvise taps artifacts for generic mana only
why: CR 702.126a
cards:
  - name: Clever Rig
    cost: "{2}{U}"
    types: [instant]
    abilities: [improvise, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield:
      - { card: Field Creeper, as: creeper }
      - { card: Marauder's Axe, as: axe }
      - Clue
      - { card: Walking Corpse, as: corpse }
    hand: [Clever Rig, { card: Island, as: island }]
  B: {}
steps:
  - { refuse: { by: A, cast: Clever Rig } }
  - { by: A, play: island }
  - { refuse: { by: A, cast: Clever Rig, pay: [creeper, corpse] } }
  - { by: A, cast: Clever Rig, pay: [creeper, axe] }
  - { expect: { axe: { tapped: true }, Clue: { tapped: false } } }
---
name: Affinity reduces only generic mana, by one's own artifacts
why: CR 702.41a, 118.7a
cards:
  - name: Scrap Thinker
    cost: "{2}{U}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: affinity, for: { type: artifact } }]
players:
  A:
    battlefield: [Marauder's Axe, Field Creeper, Clue]
    hand: [{ card: Scrap Thinker, as: thinker }, { card: Island, as: island }]
  B: { battlefield: [Marauder's Axe] }
steps:
  - { refuse: { by: A, cast: thinker } }
  - { by: A, play: island }
  - { by: A, cast: thinker }
  - { resolve: all }
  - { expect: { thinker: { zone: battlefield, mana_value: 3 } } }
---
name: Affinity counts an artifact that is then sacrificed for mana
why: CR 601.2f-g
cards:
  - name: Scrap Thinker
    cost: "{2}{U}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: affinity, for: { type: artifact } }]
players:
  A: { battlefield: [Treasure, { card: Marauder's Axe, as: axe }], hand: [{ card: Scrap Thinker, as: thinker }] }
  B: {}
steps:
  - { by: A, cast: thinker }
  - { resolve: all }
  - { expect: { A: { battlefield: [axe, thinker] } } }
---
name: Affinity does not count an opponent's artifacts
why: CR 702.41a
cards:
  - name: Scrap Thinker
    cost: "{2}{U}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: affinity, for: { type: artifact } }]
  - { name: Free Gear, cost: "{0}", types: [artifact] }
players:
  A: { battlefield: [Island, Clue], hand: [{ card: Scrap Thinker, as: thinker }, Free Gear] }
  B: { battlefield: [Field Creeper, Marauder's Axe] }
steps:
  - { refuse: { by: A, cast: thinker } }
  - { by: A, cast: Free Gear }
  - { resolve: all }
  - { by: A, cast: thinker }
  - { resolve: all }
  - { expect: { thinker: { zone: battlefield } } }
