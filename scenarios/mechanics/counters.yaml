name: A keyword counter grants its keyword, in timestamp order
why: CR 122.1b, 613.7c
cards:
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
  - name: Free Wings
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, subject: { target: { type: creature } }, counter: flying, amount: 1 }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse, counters: { first strike: 1 } }]
    hand: [Free Silence, Free Wings]
  B: {}
steps:
  - { expect: { corpse: { has: [first strike] } } }
  - { by: A, cast: Free Silence, targets: [corpse] }
  - { resolve: all }
  - { by: A, cast: Free Wings, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { has: [flying], lacks: [first strike] } } }
---
name: A shield counter stops one damage event or one destruction
why: CR 122.1c
cards:
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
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
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse, counters: { shield: 2 } }] }
  B: { hand: [Free Bolt, Free Silence, { card: Free Doom, as: doom }, { card: Free Doom, as: doom2 }] }
steps:
  - { by: B, cast: Free Bolt, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { damage: 0, counters: { shield: 1 } } } }
  - { by: B, cast: Free Silence, targets: [corpse] }
  - { resolve: all }
  - { by: B, cast: doom, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { zone: battlefield, tapped: false, counters: { shield: 0 } } } }
  - { by: B, cast: doom2, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { zone: graveyard } } }
---
name: One shield counter stops the damage of several blockers
why: CR 122.1c, 510.2
players:
  A: { battlefield: [{ card: Centaur Courser, as: courser, counters: { shield: 2 } }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }] }
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, block: { corpse: courser, ogre: courser } }
  - { advance: main2 }
  - { expect: { courser: { damage: 0, counters: { shield: 1 } } } }
---
name: Damage that cannot be prevented is dealt, and still takes a shield counter
why: CR 615.12
cards:
  - name: Free Piercer
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: static, subject: this, change: { rules: [{ rule: damage_cant_be_prevented }] }, zone: stack }
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }
players:
  A: { battlefield: [{ card: Centaur Courser, as: courser, counters: { shield: 1 } }] }
  B: { hand: [Free Piercer] }
steps:
  - { by: B, cast: Free Piercer, targets: [courser] }
  - { resolve: all }
  - { expect: { courser: { damage: 1, counters: { shield: 0 } } } }
---
name: A stun counter is spent in place of untapping
why: CR 122.1d
cards:
  - name: Free Untap
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: untap, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse, tapped: true, counters: { stun: 2 } }
      - { card: Onakke Ogre, as: ogre, counters: { stun: 1 } }
    hand: [Free Untap]
  B: {}
steps:
  - { by: A, cast: Free Untap, targets: [corpse] }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { expect: { corpse: { tapped: true, counters: { stun: 0 } }, ogre: { counters: { stun: 1 } } } }
  - { advance: { step: upkeep, active: A } }
  - { expect: { corpse: { tapped: false } } }
---
name: A finality counter exiles in place of dying
why: CR 122.1h
cards:
  - name: Grave Mourner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse, counters: { finality: 1 } }
      - { card: Onakke Ogre, as: ogre, counters: { finality: 1 } }
      - Grave Mourner
  B: { hand: [Free Doom, Free Bounce] }
steps:
  - { by: B, cast: Free Doom, targets: [corpse] }
  - { resolve: all }
  - { by: B, cast: Free Bounce, targets: [ogre] }
  - { resolve: all }
  - { expect: { corpse: { zone: exile }, ogre: { zone: hand }, A: { life: 20 } } }
---
name: Energy is gained, and paid in full or not at all
why: CR 107.14, 118.3
cards:
  - name: Spark Cub
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: put_counters, subject: you, counter: energy, amount: 3 }]
      - kind: activated
        cost: { actions: [{ do: remove_counters, subject: you, counter: energy, amount: 2 }] }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A: { hand: [{ card: Spark Cub, as: cub }] }
  B: {}
steps:
  - { by: A, cast: cub }
  - { resolve: all }
  - { by: A, activate: cub }
  - { resolve: all }
  - { refuse: { by: A, activate: cub } }
  - { expect: { A: { life: 21, counters: { energy: 1 } } } }
---
name: Counters of every kind can be doubled and counted
why: CR 701.10e
cards:
  - name: Free Surge
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: put_counters, subject: { target: { type: permanent } }, amount: as_many }
          - { do: gain_life, amount: { of: counters, subject: { ref: target } } }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse, counters: { "+1/+1": 2, charge: 1 } }], hand: [Free Surge] }
  B: {}
steps:
  - { by: A, cast: Free Surge, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { counters: { "+1/+1": 4, charge: 2 } }, A: { life: 26 } } }
---
name: The player picks which kinds of counter to remove
why: CR 608.2d
cards:
  - name: Free Leech
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: remove_counters, subject: { target: { type: permanent } }, amount: 2 }] }
players:
  A: { hand: [Free Leech] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse, counters: { "+1/+1": 2, charge: 2 } }] }
steps:
  - { by: A, cast: Free Leech, targets: [corpse] }
  - { resolve: all }
  - { expect: { question: { by: A, options: ["+1/+1", charge] } } }
  - { by: A, answer: [charge, "+1/+1"] }
  - { expect: { corpse: { counters: { "+1/+1": 1, charge: 1 } } } }
---
name: Counters can be removed from among several permanents as a cost
why: CR 118.3
cards:
  - name: Counter Press
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost:
          actions:
            - do: remove_counters
              subject: { class: { type: creature, controller: you } }
              counter: "+1/+1"
              amount: 3
              from_among: true
        effects: [{ do: gain_life, amount: 1 }]
players:
  A:
    battlefield:
      - { card: Counter Press, as: press }
      - { card: Walking Corpse, as: corpse, counters: { "+1/+1": 2 } }
      - { card: Onakke Ogre, as: ogre, counters: { "+1/+1": 3 } }
  B: {}
steps:
  - { by: A, activate: press }
  - { by: A, answer: [ogre, "+1/+1 on corpse", ogre] }
  - { resolve: all }
  - { expect: { corpse: { power: 3 }, ogre: { power: 5 } } }
  - { refuse: { by: A, activate: press } }
