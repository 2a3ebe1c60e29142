name: Afflict drains the defending player once for a block
why: CR 702.130a
cards:
  - name: Cruel Lancer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 9
    abilities: [{ kind: afflict, amount: 2 }]
players:
  A: { battlefield: [{ card: Cruel Lancer, as: lancer }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }] }
steps:
  - { by: A, attack: { lancer: B } }
  - { by: B, block: { corpse: lancer, ogre: lancer } }
  - { resolve: all }
  - { expect: { B: { life: 18 } } }
---
name: Annihilator has the defending player sacrifice
why: CR 702.86a
cards:
  - name: Vast Horror
    cost: "{0}"
    types: [creature]
    power: 5
    toughness: 5
    abilities: [{ kind: annihilator, amount: 2 }]
players:
  A: { battlefield: [{ card: Vast Horror, as: horror }] }
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Forest, as: forest }, { card: Vivien Reid, as: vivien }]
steps:
  - { by: A, attack: { horror: vivien } }
  - { resolve: all }
  - { by: B, answer: [forest, vivien] }
  - { expect: { B: { battlefield: [corpse] } } }
---
name: Battle cry helps each other attacker
why: CR 702.91a
cards:
  - { name: Loud Herald, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [battle cry] }
players:
  A:
    battlefield:
      - { card: Loud Herald, as: herald }
      - { card: Loud Herald, as: herald2 }
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
  B: {}
steps:
  - { by: A, attack: { herald: B, herald2: B, corpse: B } }
  - { resolve: all }
  - { expect: { herald: { power: 2 }, corpse: { power: 4, toughness: 2 }, ogre: { power: 4 } } }
---
name: Bushido triggers once on blocking or being blocked
why: CR 702.45a
cards:
  - name: Calm Blade
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: bushido, amount: 2 }]
players:
  A: { battlefield: [{ card: Calm Blade, as: blade }] }
  B: { battlefield: [{ card: Calm Blade, as: blade2 }, { card: Walking Corpse, as: corpse }] }
steps:
  - { by: A, attack: { blade: B } }
  - { by: B, block: { blade2: blade, corpse: blade } }
  - { resolve: all }
  - { expect: { blade: { power: 3 }, blade2: { toughness: 3 } } }
---
name: Decayed cannot block, and is sacrificed at end of combat after attacking
why: CR 702.147a
cards:
  - { name: Rotten Husk, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [decayed] }
players:
  A: { battlefield: [{ card: Rotten Husk, as: husk }] }
  B: { battlefield: [{ card: Rotten Husk, as: husk2 }, Wall of Mist] }
steps:
  - { by: A, attack: { husk: B } }
  - { refuse: { by: B, block: { husk2: husk } } }
  - { advance: end_combat }
  - { resolve: all }
  - { expect: { husk: { zone: graveyard }, B: { life: 18 } } }
---
name: Each exalted helps a creature that attacks alone
why: CR 702.83a
cards:
  - { name: Proud Acolyte, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [exalted] }
players:
  A: { battlefield: [{ card: Proud Acolyte, as: acolyte }, Proud Acolyte, { card: Walking Corpse, as: corpse }] }
  B: {}
steps:
  - { by: A, attack: { corpse: B } }
  - { resolve: all }
  - { expect: { corpse: { power: 4 } } }
  - { advance: { step: upkeep, active: A } }
  - { by: A, attack: { corpse: B, acolyte: B } }
  - { expect: { stack: 0 } }
---
name: Flanking weakens each blocker without flanking
why: CR 702.25a
cards:
  - { name: Side Cavalier, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [flanking] }
players:
  A: { battlefield: [{ card: Side Cavalier, as: cavalier }] }
  B:
    battlefield:
      - { card: Side Cavalier, as: cavalier2 }
      - { card: Walking Corpse, as: corpse }
      - { card: Llanowar Elves, as: elves }
steps:
  - { by: A, attack: { cavalier: B } }
  - { by: B, block: { cavalier2: cavalier, corpse: cavalier, elves: cavalier } }
  - { resolve: all }
  - { expect: { cavalier2: { power: 2 }, corpse: { power: 1 }, elves: { zone: graveyard } } }
---
name: Firebending mana lasts through combat
why: CR 702.189a
cards:
  - name: Flame Dancer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: firebending, amount: 2 }]
players:
  A: { battlefield: [{ card: Flame Dancer, as: dancer }] }
  B: {}
steps:
  - { by: A, attack: { dancer: B } }
  - { advance: end_combat }
  - { expect: { A: { pool: [2 red] } } }
  - { advance: main2 }
  - { expect: { A: { pool: 0 } } }
---
name: Ingest exiles the top card of the damaged player's library
why: CR 702.115a
cards:
  - { name: Mind Grazer, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [ingest] }
players:
  A: { battlefield: [{ card: Mind Grazer, as: grazer }] }
  B: { library: [{ card: Onakke Ogre, as: ogre }, Walking Corpse] }
steps:
  - { by: A, attack: { grazer: B } }
  - { advance: main2 }
  - { expect: { B: { exile: [ogre] }, A: { exile: 0 } } }
---
name: Mentor targets a weaker attacker, which must still be weaker
why: CR 702.134a, 608.2b
cards:
  - { name: Old Teacher, cost: "{0}", types: [creature], power: 3, toughness: 3, abilities: [mentor] }
players:
  A:
    battlefield:
      - { card: Old Teacher, as: teacher }
      - { card: Old Teacher, as: teacher2 }
      - { card: Walking Corpse, as: corpse }
      - Llanowar Elves
  B: {}
steps:
  - { by: A, attack: { teacher: B, teacher2: B, corpse: B } }
  - { resolve: all }
  - { expect: { corpse: { counters: { "+1/+1": 1 } } } }
---
name: Mobilize makes attackers that are sacrificed at the end step
why: CR 702.181a
cards:
  - name: Horde Caller
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: mobilize, amount: 2 }]
players:
  A: { battlefield: [{ card: Horde Caller, as: caller }] }
  B: {}
steps:
  - { by: A, attack: { caller: B } }
  - { advance: main2 }
  - { expect: { B: { life: 17 }, A: { controls: { Warrior: 2 } } } }
  - { advance: end }
  - { resolve: all }
  - { expect: { A: { battlefield: [caller] } } }
---
name: Rampage counts the blockers beyond the first
why: CR 702.23a
cards:
  - name: Wild Bull
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: rampage, amount: 2 }]
players:
  A: { battlefield: [{ card: Wild Bull, as: bull }] }
  B:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - { card: Wall of Mist, as: wall }
steps:
  - { by: A, attack: { bull: B } }
  - { by: B, block: { corpse: bull, ogre: bull, wall: bull } }
  - { resolve: all }
  - { expect: { bull: { power: 5 } } }
---
name: Rampage gives nothing once every blocker has gone
why: CR 702.23b, 107.1b
cards:
  - name: Wild Bull
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: rampage, amount: 2 }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Wild Bull, as: bull }], hand: [Free Doom] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }] }
steps:
  - { by: A, attack: { bull: B } }
  - { by: B, block: { corpse: bull } }
  - { by: A, cast: Free Doom, targets: [corpse] }
  - { resolve: all }
  - { expect: { bull: { zone: battlefield, power: 1 } } }
---
name: Renown happens once
why: CR 702.112a
cards:
  - name: Young Hero
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: renown, amount: 2 }, double strike]
players:
  A: { battlefield: [{ card: Young Hero, as: hero }] }
  B: {}
steps:
  - { by: A, attack: { hero: B } }
  - { advance: main2 }
  - { expect: { hero: { power: 3, designations: [renowned] }, B: { life: 16 } } }
---
name: Training needs a stronger fellow attacker
why: CR 702.149a
cards:
  - { name: Keen Pupil, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [training] }
players:
  A:
    battlefield:
      - { card: Keen Pupil, as: pupil }
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
  B: {}
steps:
  - { by: A, attack: { pupil: B, corpse: B } }
  - { expect: { stack: 0 } }
  - { advance: { step: upkeep, active: A } }
  - { by: A, attack: { pupil: B, courser: B, ogre: B } }
  - { resolve: all }
  - { expect: { pupil: { power: 3 } } }
---
name: Ninjutsu swaps an unblocked attacker, and attacks what it attacked
why: CR 702.49a, 702.49c
cards:
  - name: Night Ninja
    cost: "{4}"
    types: [creature]
    power: 3
    toughness: 3
    abilities:
      - { kind: ninjutsu, cost: { mana: "{0}" } }
      - { kind: triggered, when: { event: attack, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }]
    hand: [{ card: Night Ninja, as: ninja }]
  B: { battlefield: [{ card: Vivien Reid, as: vivien }, { card: Wall of Mist, as: wall }] }
steps:
  - { by: A, attack: { corpse: vivien, ogre: B } }
  - { refuse: { by: A, activate: ninja } }
  - { by: B, block: { wall: ogre } }
  - { refuse: { by: A, activate: ninja, pay: [ogre] } }
  - { by: A, activate: ninja, pay: [corpse] }
  - { resolve: all }
  - { expect: { ninja: { tapped: true, attacking: vivien }, corpse: { zone: hand } } }
  - { advance: main2 }
  - { expect: { vivien: { counters: { loyalty: 2 } }, A: { life: 20 } } }
---
name: Ninjutsu is offered as soon as an attacker is unblocked, though nothing else has changed
why: CR 509.1h, 702.49a
cards:
  - name: Night Ninja
    cost: "{4}"
    types: [creature]
    power: 3
    toughness: 3
    abilities:
      - { kind: ninjutsu, cost: { mana: "{0}" } }
      - { kind: triggered, when: { event: attack, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [{ card: Night Ninja, as: ninja }] }
  B: {}
steps:
  - { by: A, attack: { corpse: B } }
  - { advance: declare_blockers }
  - { by: A, activate: ninja }
  - { resolve: all }
  - { advance: main2 }
  - { expect: { B: { life: 17 } } }
---
name: Damage from two sources at once is one loss of life
why: CR 120.4c
cards:
  - name: Pain Scribe
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: lose_life, player: you }, effects: [{ do: draw, amount: 1 }] }]
players:
  A: { battlefield: [Walking Corpse, Centaur Courser] }
  B: { battlefield: [Pain Scribe] }
steps:
  - { by: A, attack: { Walking Corpse: B, Centaur Courser: B } }
  - advance: main2
  - expect: { B: { life: 15, hand: 1 } }
---
name: Each instance of poisonous triggers, and gives its own number of poison counters whatever the damage
why: CR 702.70a, 702.70b
cards:
  - name: Fen Adder
    cost: "{0}"
    types: [creature]
    power: 5
    toughness: 1
    abilities: [{ kind: poisonous, amount: 2 }, { kind: poisonous, amount: 2 }]
players:
  A: { battlefield: [{ card: Fen Adder, as: adder }] }
  B: {}
steps:
  - { by: A, attack: { adder: B } }
  - { advance: combat_damage }
  - { expect: { stack: 2, B: { life: 15, counters: { poison: 0 } } } }
  - { resolve: all }
  - { expect: { B: { life: 15, counters: { poison: 4 } } } }
---
name: Poisonous does nothing for damage to a creature or a planeswalker
why: CR 702.70a
cards:
  - {
      name: Fen Adder,
      cost: "{0}",
      types: [creature],
      power: 1,
      toughness: 5,
      abilities: [{ kind: poisonous, amount: 2 }],
    }
players:
  A: { battlefield: [{ card: Fen Adder, as: first }, { card: Fen Adder, as: second }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Vivien Reid, as: vivien }] }
steps:
  - { by: A, attack: { first: B, second: vivien } }
  - { by: B, block: { corpse: first } }
  - { advance: combat_damage }
  - { expect: { stack: 0, B: { counters: { poison: 0 } } } }
---
name: Poisonous that is granted twice triggers twice, and resolves without its creature
why: CR 702.70b, 113.7a
cards:
  - name: Venom Shrine
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [{ kind: poisonous, amount: 1 }] }
players:
  A: { battlefield: [2 Venom Shrine, { card: Walking Corpse, as: corpse }] }
  B: { battlefield: [Mountain], hand: [Shock] }
steps:
  - { by: A, attack: { corpse: B } }
  - { advance: combat_damage }
  - { by: B, cast: Shock, targets: [corpse] }
  - { resolve: all }
  - { expect: { A: { graveyard: [corpse] }, B: { life: 18, counters: { poison: 2 } } } }
