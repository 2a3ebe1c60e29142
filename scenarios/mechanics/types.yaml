name: A changeling is every creature type, in every zone
why: CR 702.73a
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
  - name: Elf Call
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: any, subtype: Elf, zone: graveyard } }, to: hand }]
players:
  A:
    battlefield: [Death Baron, { card: Every Shifter, as: shifter }]
    graveyard: [{ card: Every Shifter, as: shifter2 }, { card: Walking Corpse, as: corpse }]
    hand: [Elf Call]
  B: {}
steps:
  - { expect: { shifter: { power: 3, every_creature_type: true } } }
  - { refuse: { by: A, cast: Elf Call, targets: [corpse] } }
  - { by: A, cast: Elf Call, targets: [shifter2] }
  - { resolve: all }
  - { expect: { shifter2: { zone: hand } } }
---
name: A changeling that loses its abilities keeps its types
why: Changeling rulings; CR 613.1d, 613.1f
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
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
  A: { battlefield: [Death Baron, { card: Every Shifter, as: shifter }] }
  B: { hand: [Free Silence] }
steps:
  - { by: B, cast: Free Silence, targets: [shifter] }
  - { resolve: all }
  - { expect: { shifter: { power: 3, every_creature_type: true, lacks: [changeling] } } }
---
name: A changeling that becomes one type is only that, and keeps the ability
why: Changeling rulings; CR 613.3
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
  - name: Free Frog
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { set: [Frog] } }
            until: end_of_turn
players:
  A: { battlefield: [Death Baron, { card: Every Shifter, as: shifter }] }
  B: { hand: [Free Frog] }
steps:
  - { by: B, cast: Free Frog, targets: [shifter] }
  - { resolve: all }
  - { expect: { shifter: { power: 2, subtypes: [Frog], every_creature_type: false, has: [changeling] } } }
---
name: A changeling has no land types, and is never a non-Elf
why: CR 702.73a, 205.3m
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
  - name: Free Cull
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: destroy, subject: { class: { type: creature, not: { subtype: Elf } } } }
          - { do: gain_life, amount: { per: { type: permanent, subtype: Forest } } }
players:
  A: { battlefield: [{ card: Every Shifter, as: shifter }, Walking Corpse], hand: [Free Cull] }
  B: {}
steps:
  - { by: A, cast: Free Cull }
  - { resolve: all }
  - { expect: { A: { battlefield: [shifter], life: 20 } } }
---
name: An effect can give every creature type, and take them all
why: CR 205.3m, 613.1d
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
  - name: Free Mask
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { add_all: creature } }
            until: end_of_turn
  - name: Free Blank
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { remove_all: creature } }
            until: end_of_turn
players:
  A:
    battlefield: [Death Baron, { card: Centaur Courser, as: courser }, { card: Every Shifter, as: shifter }]
    hand: [Free Mask, Free Blank]
  B: {}
steps:
  - { by: A, cast: Free Mask, targets: [courser] }
  - { resolve: all }
  - { by: A, cast: Free Blank, targets: [shifter] }
  - { resolve: all }
  - { expect: { courser: { power: 4 }, shifter: { power: 2 } } }
---
name: Devoid makes a card colourless in every zone, though it loses the ability
why: CR 702.114a
cards:
  - { name: Null Drone, cost: "{1}{R}", types: [creature], power: 2, toughness: 2, abilities: [devoid] }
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
  A: { battlefield: [{ card: Null Drone, as: drone }], hand: [{ card: Null Drone, as: drone2 }] }
  B: { hand: [Free Silence] }
steps:
  - { by: B, cast: Free Silence, targets: [drone] }
  - { resolve: all }
  - { expect: { drone: { colors: [] }, drone2: { colors: [] } } }
---
name: An effect can set a name and a chosen colour
why: CR 612.8, 613.1e
cards:
  - name: Free Alias
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: choose, value: color }
          - do: modify
            subject: { target: { type: creature } }
            change: { name: Plain Citizen, colors: { set: [chosen] } }
            until: end_of_turn
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [Free Alias] }
  B: {}
steps:
  - { by: A, cast: Free Alias, targets: [corpse] }
  - { resolve: all }
  - { by: A, answer: blue }
  - { expect: { corpse: { name: Plain Citizen, colors: [blue] } } }
---
name: Partner does nothing in play
why: CR 702.124a
cards:
  - name: Loyal Friend
    cost: "{0}"
    supertypes: [legendary]
    types: [creature]
    power: 2
    toughness: 2
    abilities: [partner]
players:
  A: { hand: [{ card: Loyal Friend, as: friend }] }
  B: {}
steps:
  - { by: A, cast: friend }
  - { resolve: all }
  - { expect: { friend: { has: [partner] }, stack: 0 } }
