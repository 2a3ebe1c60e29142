name: Exploring takes a land, or gives a counter and may bin the card
why: CR 701.44a
cards:
  - name: Free Survey
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: explore, subject: { target: { type: creature } } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    library: [{ card: Forest, as: forest }, { card: Onakke Ogre, as: ogre }]
    hand: [{ card: Free Survey, as: survey }, { card: Free Survey, as: survey2 }, { card: Free Survey, as: survey3 }]
  B: {}
steps:
  - { by: A, cast: survey, targets: [corpse] }
  - { resolve: all }
  - { expect: { forest: { zone: hand }, corpse: { power: 2 } } }
  - { by: A, cast: survey2, targets: [corpse] }
  - { resolve: all }
  - { by: A, answer: false }
  - { expect: { ogre: { zone: library }, corpse: { power: 3 } } }
  - { by: A, cast: survey3, targets: [corpse] }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { ogre: { zone: graveyard }, corpse: { power: 4 } } }
---
name: Exploring an empty library gives a counter, and is still exploring
why: CR 701.44a-b
cards:
  - name: Trail Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: explore, subject: { class: { type: creature, controller: you } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Free Survey
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: explore, subject: { target: { type: creature } } }] }]
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }, Trail Watcher], library: [], hand: [Free Survey] }
  B: {}
steps:
  - { by: A, cast: Free Survey, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { power: 3 }, A: { life: 21 } } }
---
name: A creature that has left still explores
why: Explore rulings; CR 701.44c
cards:
  - name: Trail Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: explore, subject: { class: { type: creature, controller: you } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Curious Scout
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: explore, subject: this }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Trail Watcher]
    library: [{ card: Onakke Ogre, as: ogre }]
    hand: [{ card: Curious Scout, as: scout }]
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: scout }
  - { resolve: top }
  - { by: B, cast: Free Doom, targets: [scout] }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { ogre: { zone: graveyard }, scout: { counters: { "+1/+1": 0 } }, A: { life: 21 } } }
---
name: It is the creature's controller who explores
why: CR 701.44a
cards:
  - name: Free Survey
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: explore, subject: { target: { type: creature } } }] }]
players:
  A: { hand: [Free Survey] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }], library: [{ card: Forest, as: forest }] }
steps:
  - { by: A, cast: Free Survey, targets: [corpse] }
  - { resolve: all }
  - { expect: { B: { hand: [forest] }, A: { hand: 0 } } }
---
name: Proliferate adds one of each kind to those that are chosen
why: CR 701.34a
cards:
  - { name: Free Spread, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: proliferate }] }] }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse, counters: { "+1/+1": 1, charge: 2 } }
      - { card: Vivien Reid, as: vivien }
      - { card: Onakke Ogre, as: ogre, counters: { "-1/-1": 1 } }
      - Centaur Courser
    counters: { energy: 1 }
    hand: [Free Spread]
  B: { counters: { poison: 1 } }
steps:
  - { by: A, cast: Free Spread }
  - { resolve: all }
  - { by: A, answer: [corpse, vivien, B] }
  - expect:
      corpse: { counters: { "+1/+1": 2, charge: 3 } }
      vivien: { counters: { loyalty: 6 } }
      ogre: { counters: { "-1/-1": 1 } }
      B: { counters: { poison: 2 } }
      A: { counters: { energy: 1 } }
---
name: Proliferate offers only what has a counter, does not target, and may choose nothing
why: Proliferate rulings; CR 701.34a
cards:
  - name: Growth Warden
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: proliferate, player: you }, effects: [{ do: gain_life, amount: 1 }] }]
  - { name: Veiled Stag, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [hexproof] }
  - { name: Free Spread, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: proliferate }] }] }
players:
  A: { battlefield: [Centaur Courser, Growth Warden], hand: [Free Spread] }
  B: { battlefield: [{ card: Veiled Stag, as: stag, counters: { "+1/+1": 1 } }] }
steps:
  - { by: A, cast: Free Spread }
  - { resolve: all }
  - { expect: { question: { options: [stag] } } }
  - { by: A, answer: [] }
  - { expect: { A: { life: 21 } } }
---
name: Adapt does nothing to a creature with a counter
why: CR 701.46a
cards:
  - name: Shifting Eel
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: adapt, amount: 2 }] }]
players:
  A: { battlefield: [{ card: Shifting Eel, as: eel }] }
  B: {}
steps:
  - { by: A, activate: eel }
  - { by: A, activate: eel }
  - { resolve: all }
  - { expect: { eel: { power: 3 } } }
---
name: Monstrosity happens once, and can be noticed
why: CR 701.37a-b
cards:
  - name: Sleeping Colossus
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: monstrosity, amount: 3 }] }
      - kind: triggered
        when: { event: designate, subject: this, designation: monstrous }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Free Silence
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { lose: all_abilities }
            until: end_of_turn
players:
  A:
    battlefield:
      - { card: Sleeping Colossus, as: colossus }
      - { card: Sleeping Colossus, as: colossus2, designations: [monstrous] }
    hand: [Free Silence]
  B: {}
steps:
  - { by: A, activate: colossus }
  - { by: A, activate: colossus }
  - { by: A, activate: colossus2 }
  - { resolve: all }
  - { by: A, cast: Free Silence, targets: [colossus] }
  - { resolve: all }
  - { expect: { colossus: { power: 4, designations: [monstrous] }, colossus2: { power: 1 }, A: { life: 21 } } }
---
name: Amass makes one Army and then grows it, adding the type
why: CR 701.47a
cards:
  - name: Free Muster
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: amass, subtype: Zombie, amount: 2 }] }]
  - name: Free Levy
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: amass, subtype: Orc, amount: 1 }] }]
players:
  A: { hand: [Free Muster, Free Levy] }
  B: {}
steps:
  - { by: A, cast: Free Muster }
  - { resolve: all }
  - { expect: { Zombie Army: { power: 2, colors: [black] } } }
  - { by: A, cast: Free Levy }
  - { resolve: all }
  - { expect: { A: { battlefield: 1 }, Zombie Army: { power: 3, subtypes: [Zombie, Orc, Army] } } }
---
name: A changeling is an Army
why: Amass rulings
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
  - name: Free Muster
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: amass, subtype: Zombie, amount: 2 }] }]
players:
  A: { battlefield: [{ card: Every Shifter, as: shifter }], hand: [Free Muster] }
  B: {}
steps:
  - { by: A, cast: Free Muster }
  - { resolve: all }
  - { expect: { A: { battlefield: 1 }, shifter: { power: 4 } } }
---
name: Bolster picks among one's creatures of least toughness
why: CR 701.39a
cards:
  - name: Free Succor
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: bolster, amount: 2 }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }, Centaur Courser]
    hand: [Free Succor]
  B: { battlefield: [Llanowar Elves] }
steps:
  - { by: A, cast: Free Succor }
  - { resolve: all }
  - { expect: { question: { options: [corpse, ogre] } } }
  - { by: A, answer: [ogre] }
  - { expect: { ogre: { power: 6 } } }
---
name: Conniving gives a counter only for a nonland card
why: CR 701.50a-b
cards:
  - name: Sly Informant
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: connive, subject: this }] }
      - { kind: triggered, when: { event: connive, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Sly Informant, as: informant }]
    hand: [{ card: Walking Corpse, as: corpse }]
    library: [{ card: Forest, as: forest }, Island]
  B: {}
steps:
  - { by: A, activate: informant }
  - { resolve: all }
  - { by: A, answer: [forest] }
  - { expect: { informant: { power: 1 } } }
  - { by: A, activate: informant }
  - { resolve: all }
  - { by: A, answer: [corpse] }
  - { expect: { informant: { power: 2 }, A: { life: 22 } } }
---
name: Conniving with nothing to discard gives no counter
why: CR 701.50a
cards:
  - name: Sly Informant
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: connive, subject: this }] }
      - { kind: triggered, when: { event: connive, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Dry Well
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: replacement, when: { event: draw, player: you }, instead: [] }]
players:
  A: { battlefield: [{ card: Sly Informant, as: informant }, Dry Well] }
  B: {}
steps:
  - { by: A, activate: informant }
  - { resolve: all }
  - { expect: { informant: { power: 1 } } }
---
name: Discover casts the card or puts it into hand
why: CR 701.57a
cards:
  - name: Find Keeper
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: discover, player: you }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Free Finding
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: discover, amount: 3 }] }]
players:
  A:
    battlefield: [Find Keeper]
    library:
      - { card: Colossal Dreadmaw, as: dreadmaw }
      - { card: Onakke Ogre, as: ogre }
      - { card: Walking Corpse, as: corpse }
    hand: [{ card: Free Finding, as: finding }, { card: Free Finding, as: finding2 }]
  B: {}
steps:
  - { by: A, cast: finding }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { ogre: { zone: battlefield }, A: { library: [corpse, dreadmaw] } } }
  - { by: A, cast: finding2 }
  - { resolve: all }
  - { by: A, answer: false }
  - { expect: { corpse: { zone: hand }, A: { life: 22 } } }
---
name: Investigating twice makes two Clues and triggers twice
why: CR 701.16a
cards:
  - name: Case File
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: investigate, player: you }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Free Inquiry
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: investigate, amount: 2 }] }]
players:
  A: { battlefield: [Case File], hand: [Free Inquiry] }
  B: {}
steps:
  - { by: A, cast: Free Inquiry }
  - { resolve: all }
  - { expect: { A: { controls: { Clue: 2 }, life: 22 } } }
---
name: Populate copies a creature token of one's own, or does nothing
why: CR 701.36a-b
cards:
  - { name: Free Brood, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: populate }] }] }
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, Food]
    hand: [{ card: Free Brood, as: brood }, Free Twin, { card: Free Brood, as: brood2 }]
  B: {}
steps:
  - { by: A, cast: brood }
  - { resolve: all }
  - { expect: { A: { battlefield: 2 } } }
  - { by: A, cast: Free Twin, targets: [corpse] }
  - { resolve: all }
  - { by: A, cast: brood2 }
  - { resolve: all }
  - { expect: { A: { controls: { Walking Corpse: 3 } } } }
---
name: Surveil can be noticed
why: CR 701.25a, 701.25d
cards:
  - name: Night Spy
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: surveil, amount: 2 }] }
      - { kind: triggered, when: { event: surveil, player: you }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Night Spy, as: spy }]
    library: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }]
  B: {}
steps:
  - { by: A, activate: spy }
  - { resolve: all }
  - { by: A, answer: [corpse] }
  - { expect: { A: { life: 21, graveyard: [corpse], library: [ogre] } } }
---
name: An earthbent land is a creature, and comes back tapped as a plain land
why: CR 701.66a
cards:
  - name: Free Bending
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: earthbend, subject: { target: { type: land, controller: you } }, amount: 2 }] }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Exile
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: exile }] }]
players:
  A:
    battlefield: [{ card: Forest, as: forest }, { card: Island, as: island }]
    hand: [{ card: Free Bending, as: bending }, { card: Free Bending, as: bending2 }]
  B: { hand: [{ card: Free Doom, as: doom }, Free Exile, { card: Free Doom, as: doom2 }] }
steps:
  - { by: A, cast: bending, targets: [forest] }
  - { resolve: all }
  - { by: A, cast: bending2, targets: [island] }
  - { resolve: all }
  - { expect: { forest: { power: 2, types: [Land, Creature], has: [haste] } } }
  - { by: B, cast: doom, targets: [forest] }
  - { resolve: all }
  - { by: B, cast: Free Exile, targets: [island] }
  - { resolve: all }
  - { expect: { forest: { zone: battlefield, tapped: true, types: [Land] }, island: { zone: battlefield } } }
  - { by: B, cast: doom2, targets: [forest] }
  - { resolve: all }
  - { expect: { forest: { zone: graveyard } } }
---
name: Of several that explore, their controller picks each in turn, knowing what the last one found
why: CR 701.44d
cards:
  - name: Spread Out
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: explore, subject: { class: { type: creature } } }] }]
players:
  A: { battlefield: [Onakke Ogre], hand: [Spread Out], library: [Forest] }
  B:
    battlefield: [Walking Corpse, Centaur Courser, Oreskos Swiftclaw]
    library: [Shock, Island, Swamp]
steps:
  - { by: A, cast: Spread Out }
  - resolve: all
  - expect: { A: { hand: [Forest] } }
  - { by: B, answer: [Oreskos Swiftclaw] }
  - { by: B, answer: true }
  - refuse: { by: B, answer: [Oreskos Swiftclaw] }
  - { by: B, answer: [Centaur Courser] }
  - expect:
      Oreskos Swiftclaw: { power: 4 }
      Walking Corpse: { power: 2 }
      B: { hand: [Island, Swamp], graveyard: [Shock] }
---
name: An explorer that has left may go first
why: CR 701.44c, 701.44d
cards:
  - name: Last Look
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: choose, subject: { class: { type: creature, controller: you } }, as: team }
          - { do: destroy, subject: { target: { type: creature } } }
          - { do: explore, subject: { ref: team } }
players:
  A: { battlefield: [Walking Corpse, Centaur Courser], hand: [Last Look], library: [Forest, Shock, Island] }
  B: {}
steps:
  - { by: A, cast: Last Look, targets: [Walking Corpse] }
  - resolve: all
  - expect: { A: { hand: 0 }, question: { by: A } }
  - { by: A, answer: [] }
  - { by: A, answer: false }
  - expect: { A: { hand: [Forest] }, Centaur Courser: { power: 4 } }
