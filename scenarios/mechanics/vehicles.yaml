name: Crew taps creatures with enough power, sick or not, until end of turn
why: CR 702.122a
cards:
  - name: War Wagon
    cost: "{0}"
    types: [artifact]
    subtypes: [Vehicle]
    power: 5
    toughness: 5
    abilities: [{ kind: crew, amount: 3 }]
players:
  A:
    battlefield:
      - { card: War Wagon, as: wagon }
      - { card: Walking Corpse, as: corpse, sick: true }
      - { card: Llanowar Elves, as: elves }
      - { card: Centaur Courser, as: courser, tapped: true }
  B: {}
steps:
  - { expect: { wagon: { power: none } } }
  - { refuse: { by: A, activate: wagon, pay: [corpse] } }
  - { refuse: { by: A, activate: wagon, pay: [courser] } }
  - { by: A, activate: wagon, pay: [corpse, elves] }
  - { resolve: all }
  - { expect: { wagon: { types: [Artifact, Creature], power: 5 }, corpse: { tapped: true } } }
  - { by: A, attack: { wagon: B } }
  - { advance: { step: upkeep, active: B } }
  - { expect: { B: { life: 15 }, wagon: { types: [Artifact] } } }
---
name: More creatures than needed may crew, and their leaving changes nothing
why: Crew rulings
cards:
  - name: War Wagon
    cost: "{0}"
    types: [artifact]
    subtypes: [Vehicle]
    power: 5
    toughness: 5
    abilities: [{ kind: crew, amount: 3 }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield:
      - { card: War Wagon, as: wagon }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
  B: { hand: [Free Doom] }
steps:
  - { by: A, activate: wagon, pay: [courser, ogre] }
  - { by: B, cast: Free Doom, targets: [courser] }
  - { resolve: all }
  - { expect: { wagon: { power: 5 }, ogre: { tapped: true } } }
---
name: A Vehicle that came this turn cannot attack
why: Crew rulings; CR 302.6
cards:
  - name: War Wagon
    cost: "{0}"
    types: [artifact]
    subtypes: [Vehicle]
    power: 5
    toughness: 5
    abilities: [{ kind: crew, amount: 3 }]
players:
  A: { battlefield: [{ card: Centaur Courser, as: courser }, Walking Corpse], hand: [{ card: War Wagon, as: wagon }] }
  B: {}
steps:
  - { by: A, cast: wagon }
  - { resolve: all }
  - { by: A, activate: wagon, pay: [courser] }
  - { resolve: all }
  - { refuse: { by: A, attack: { wagon: B } } }
---
name: A crewed Vehicle can crew another and not itself, and can block
why: Crew rulings; CR 702.122a
cards:
  - name: War Wagon
    cost: "{0}"
    types: [artifact]
    subtypes: [Vehicle]
    power: 5
    toughness: 5
    abilities: [{ kind: crew, amount: 3 }]
turn: { active: B }
players:
  A:
    battlefield:
      - { card: War Wagon, as: wagon }
      - { card: War Wagon, as: wagon2 }
      - { card: Centaur Courser, as: courser }
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }] }
steps:
  - { by: B, attack: { ogre: A } }
  - { by: A, activate: wagon, pay: [courser] }
  - { resolve: all }
  - { refuse: { by: A, activate: wagon, pay: [wagon] } }
  - { by: A, activate: wagon2, pay: [wagon] }
  - { resolve: all }
  - { by: A, block: { wagon2: ogre } }
  - { advance: main2 }
  - { expect: { ogre: { zone: graveyard } } }
---
name: Crewing again does not reset a Vehicle, and a copy of it is not crewed
why: Crew rulings; CR 707.2
cards:
  - name: War Wagon
    cost: "{0}"
    types: [artifact]
    subtypes: [Vehicle]
    power: 5
    toughness: 5
    abilities: [{ kind: crew, amount: 3 }]
  - name: Free Shrink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { base: { power: 1, toughness: 1 } }
            until: end_of_turn
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A:
    battlefield:
      - { card: War Wagon, as: wagon }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
    hand: [Free Shrink]
  B: { hand: [Free Twin] }
steps:
  - { by: A, activate: wagon, pay: [courser] }
  - { resolve: all }
  - { by: A, cast: Free Shrink, targets: [wagon] }
  - { resolve: all }
  - { by: A, activate: wagon, pay: [ogre] }
  - { resolve: all }
  - { by: B, cast: Free Twin, targets: [wagon] }
  - { resolve: all }
  - { expect: { wagon: { power: 1 }, B/War Wagon: { types: [Artifact] } } }
---
name: Negative power counts against a crew
why: CR 702.122a, 107.1b
cards:
  - name: War Wagon
    cost: "{0}"
    types: [artifact]
    subtypes: [Vehicle]
    power: 5
    toughness: 5
    abilities: [{ kind: crew, amount: 3 }]
  - name: Free Sap
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: modify, subject: { target: { type: creature } }, change: { power: -3 }, until: end_of_turn }]
players:
  A:
    battlefield:
      - { card: War Wagon, as: wagon }
      - { card: Centaur Courser, as: courser }
      - { card: Walking Corpse, as: corpse }
  B: { hand: [Free Sap] }
steps:
  - { by: B, cast: Free Sap, targets: [corpse] }
  - { resolve: all }
  - { refuse: { by: A, activate: wagon, pay: [courser, corpse] } }
  - { by: A, activate: wagon, pay: [courser] }
---
name: Saddle is used as a sorcery, and lasts for the turn
why: CR 702.171a-b
cards:
  - name: Tame Pony
    cost: "{0}"
    types: [creature]
    subtypes: [Mount]
    power: 2
    toughness: 2
    abilities:
      - { kind: saddle, amount: 2 }
      - kind: triggered
        when: { event: attack, subject: this, while: { subject: this, matches: { designation: saddled } } }
        effects: [{ do: gain_life, amount: 3 }]
players:
  A:
    battlefield: [{ card: Tame Pony, as: pony }, { card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }]
  B: {}
steps:
  - { by: A, activate: pony, pay: [corpse] }
  - { refuse: { by: A, activate: pony, pay: [ogre] } }
  - { resolve: all }
  - { expect: { pony: { designations: [saddled] } } }
  - { by: A, attack: { pony: B } }
  - { resolve: all }
  - { expect: { A: { life: 23 } } }
  - { advance: { step: upkeep, active: B } }
  - { expect: { pony: { designations: [] } } }
  - { by: A, attack: { pony: B } }
  - { expect: { stack: 0 } }
