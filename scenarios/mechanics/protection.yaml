name: Protection can be from a subtype, which a changeling has
why: CR 702.16a, 702.73a
cards:
  - name: Pale Guard
    cost: "{W}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: multicolored } }, { kind: protection, from: { subtype: Zombie } }]
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
players:
  A: { battlefield: [{ card: Pale Guard, as: guard }] }
  B:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Every Shifter, as: shifter }
      - { card: Centaur Courser, as: courser }
steps:
  - { by: A, attack: { guard: B } }
  - { refuse: { by: B, block: { corpse: guard } } }
  - { refuse: { by: B, block: { shifter: guard } } }
  - { by: B, block: { courser: guard } }
---
name: Protection from multicoloured stops only sources of two colours or more
why: CR 702.16b, 105.2b
cards:
  - name: Pale Guard
    cost: "{W}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: multicolored } }, { kind: protection, from: { subtype: Zombie } }]
  - name: Gold Lash
    cost: "{R/G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
players:
  A: { battlefield: [{ card: Pale Guard, as: guard }] }
  B: { battlefield: [2 Mountain], hand: [Gold Lash, Shock] }
steps:
  - { refuse: { by: B, cast: Gold Lash, targets: [guard] } }
  - { by: B, cast: Shock, targets: [guard] }
  - { resolve: all }
  - { expect: { guard: { zone: graveyard } } }
---
name: Protection from everything does not stop what neither targets nor damages
why: CR 702.16j
cards:
  - name: Sealed Titan
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { type: any } }]
  - name: Free Growth
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 3, toughness: 3 }
            until: end_of_turn
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Edict
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { target: player } }] }
players:
  A: { battlefield: [{ card: Sealed Titan, as: titan }], hand: [Free Growth] }
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }], hand: [Free Ping, Free Edict] }
steps:
  - { refuse: { by: A, cast: Free Growth, targets: [titan] } }
  - { refuse: { by: B, cast: Free Ping, targets: [titan] } }
  - { by: A, attack: { titan: B } }
  - { refuse: { by: B, block: { ogre: titan } } }
  - { advance: main2 }
  - { by: B, cast: Free Edict, targets: [A] }
  - { resolve: all }
  - { expect: { titan: { zone: graveyard } } }
---
name: Protection from a chosen colour that is gained in response makes the target illegal
why: CR 702.16b, 608.2b
cards:
  - name: Free Shelter
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: choose, value: color }
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [{ kind: protection, from: { color: chosen } }] }
            until: end_of_turn
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [Free Shelter] }
  B: { battlefield: [Mountain], hand: [Shock] }
steps:
  - { by: B, cast: Shock, targets: [corpse] }
  - { by: A, cast: Free Shelter, targets: [corpse] }
  - { resolve: all }
  - { by: A, answer: red }
  - { expect: { corpse: { zone: battlefield, damage: 0 } } }
---
name: Hexproof from a colour stops only opponents' sources of that colour
why: CR 702.11d
cards:
  - name: Wary Paladin
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 4
    abilities: [{ kind: hexproof, from: { color: red } }]
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
players:
  A: { battlefield: [{ card: Wary Paladin, as: paladin }, Mountain], hand: [{ card: Shock, as: shock2 }] }
  B: { battlefield: [Mountain], hand: [{ card: Shock, as: shock }, Free Ping] }
steps:
  - { refuse: { by: B, cast: shock, targets: [paladin] } }
  - { by: B, cast: Free Ping, targets: [paladin] }
  - { resolve: all }
  - { by: A, cast: shock2, targets: [paladin] }
  - { resolve: all }
  - { expect: { paladin: { damage: 3 } } }
---
name: Each ward that a spell meets must be paid for
why: Ward rulings; CR 702.21a
cards:
  - name: Warded Owl
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: ward, cost: { mana: "{1}" } }]
  - name: Free Volley
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature }, count: 2 } }] }
players:
  A: { battlefield: [{ card: Warded Owl, as: owl }, { card: Warded Owl, as: owl2 }] }
  B: { battlefield: [Mountain], hand: [Free Volley] }
steps:
  - { by: B, cast: Free Volley, targets: [owl, owl2] }
  - { resolve: all }
  - { by: B, answer: true }
  - { expect: { A: { battlefield: 2 } } }
---
name: Two instances of ward trigger apart
why: Ward rulings; CR 113.2c
cards:
  - name: Warded Owl
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: ward, cost: { mana: "{1}" } }]
  - name: Ward Giver
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [{ kind: ward, cost: { mana: "{1}" } }] }
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Warded Owl, as: owl }, { card: Ward Giver, as: giver }], hand: [Free Doom] }
  B: { battlefield: [2 Mountain], hand: [Free Ping] }
steps:
  - { by: B, cast: Free Ping, targets: [owl] }
  - { expect: { stack: 3 } }
  - { by: A, cast: Free Doom, targets: [giver] }
  - { resolve: all }
  - { by: B, answer: true }
  - { by: B, answer: true }
  - { expect: { owl: { zone: graveyard } } }
---
name: Ward triggers for a copy of a spell
why: CR 702.21a, 707.10
cards:
  - name: Warded Owl
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: ward, cost: { mana: "{1}" } }]
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Fork
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [{ card: Warded Owl, as: owl }] }
  B: { battlefield: [Mountain], hand: [{ card: Free Ping, as: ping }, Free Fork] }
steps:
  - { by: B, cast: ping, targets: [owl] }
  - { resolve: top }
  - { by: B, answer: true }
  - { by: B, cast: Free Fork, targets: [ping] }
  - { resolve: top }
  - { resolve: top }
  - { expect: { stack: 1, owl: { zone: battlefield } } }
---
name: A spell has its X in its mana value while its targets are chosen
why: CR 202.3e, 601.2b
cards:
  - name: Mist Hare
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { mana_value: { min: 3 } } }]
  - {
      name: Long Spark,
      cost: "{X}{R}",
      types: [sorcery],
      abilities: [{ kind: spell, effects: [{ do: damage, subject: { target: any }, amount: { of: x } }] }],
    }
players:
  A: { battlefield: [3 Mountain], hand: [Long Spark] }
  B: { battlefield: [Mist Hare] }
steps:
  - refuse: { by: A, cast: Long Spark, x: 2, targets: [Mist Hare] }
  - { by: A, cast: Long Spark, x: 1, targets: [Mist Hare] }
  - resolve: all
  - expect: { Mist Hare: { damage: 1 } }
---
name: The opponents who cannot target a creature are those of the effect's controller
why: CR 109.5
cards:
  - name: Bramble Veil
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: modify,
              subject: { target: { type: creature } },
              change: { rules: [{ rule: cant_be_targeted, by: opponent }] },
              until: end_of_turn,
            },
          ]
players:
  A: { battlefield: [Mountain], hand: [Bramble Veil, Shock] }
  B: { battlefield: [Walking Corpse, 2 Forest], hand: [Titanic Growth] }
steps:
  - { by: A, cast: Bramble Veil, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Shock, targets: [Walking Corpse] }
  - refuse: { by: B, cast: Titanic Growth, targets: [Walking Corpse] }
  - resolve: all
  - expect: { Walking Corpse: { zone: graveyard } }
