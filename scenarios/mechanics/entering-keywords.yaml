name: Bloodthirst needs damage to an opponent, and life loss will not do
why: CR 702.54a
cards:
  - name: Free Drain
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_life, who: { target: player }, amount: 1 }] }]
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Eager Berserker
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: bloodthirst, amount: 2 }]
players:
  A:
    hand:
      - Free Drain
      - { card: Free Ping, as: ping }
      - { card: Eager Berserker, as: berserker }
      - { card: Free Ping, as: ping2 }
      - { card: Eager Berserker, as: berserker2 }
  B: {}
steps:
  - { by: A, cast: Free Drain, targets: [B] }
  - { resolve: all }
  - { by: A, cast: ping, targets: [A] }
  - { resolve: all }
  - { by: A, cast: berserker }
  - { resolve: all }
  - { by: A, cast: ping2, targets: [B] }
  - { resolve: all }
  - { by: A, cast: berserker2 }
  - { resolve: all }
  - { expect: { berserker: { power: 1 }, berserker2: { power: 3 } } }
---
name: Evolve compares as it triggers and as it resolves
why: CR 702.100a
cards:
  - { name: Small Newt, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [evolve] }
  - name: Free Pack
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 2, token: { types: [creature], subtypes: [Wolf], power: 1, toughness: 2 } }]
players:
  A: { battlefield: [{ card: Small Newt, as: newt }], hand: [{ card: Small Newt, as: newt2 }, Free Pack] }
  B: {}
steps:
  - { by: A, cast: newt2 }
  - { resolve: top }
  - { expect: { stack: 0 } }
  - { by: A, cast: Free Pack }
  - { resolve: all }
  - { expect: { newt: { power: 2 } } }
---
name: Fabricate gives counters or Servos, and Servos if the creature has gone
why: CR 702.123a
cards:
  - name: Busy Artisan
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: fabricate, amount: 2 }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { hand: [{ card: Busy Artisan, as: artisan }, { card: Busy Artisan, as: artisan2 }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: artisan }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { artisan: { power: 3 } } }
  - { by: A, cast: artisan2 }
  - { resolve: top }
  - { by: B, cast: Free Doom, targets: [artisan2] }
  - { resolve: all }
  - { expect: { A: { controls: { Servo: 2 } } } }
---
name: Graft may move a counter to any creature that enters
why: CR 702.58a
cards:
  - name: Budding Mutant
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities: [{ kind: graft, amount: 2 }]
players:
  A: { battlefield: [2 Swamp], hand: [{ card: Budding Mutant, as: mutant }, { card: Walking Corpse, as: corpse }] }
  B: {}
steps:
  - { by: A, cast: mutant }
  - { resolve: all }
  - { by: A, cast: corpse }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { mutant: { power: 1 }, corpse: { power: 3 } } }
---
name: Unleash trades blocking for a counter
why: CR 702.98a
cards:
  - { name: Mad Cur, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [unleash] }
players:
  A: { hand: [{ card: Mad Cur, as: cur }, { card: Mad Cur, as: cur2 }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }] }
steps:
  - { by: A, cast: cur }
  - { resolve: all }
  - { by: A, answer: true }
  - { by: A, cast: cur2 }
  - { resolve: all }
  - { by: A, answer: false }
  - { expect: { cur: { power: 2 } } }
  - { by: B, attack: { corpse: A } }
  - { refuse: { by: A, block: { cur: corpse } } }
  - { by: A, block: { cur2: corpse } }
---
name: Living weapon brings a Germ, which survives by wearing it
why: CR 702.92a
cards:
  - name: Breathing Mail
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - living weapon
      - { kind: static, subject: attached, change: { power: 1, toughness: 1 } }
      - { kind: equip, cost: { mana: "{0}" } }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [{ card: Breathing Mail, as: mail }] }
  B: {}
steps:
  - { by: A, cast: mail }
  - { resolve: all }
  - { expect: { Phyrexian Germ: { power: 1, colors: [black] } } }
  - { by: A, activate: mail, targets: [corpse] }
  - { resolve: all }
  - { expect: { A: { battlefield: [corpse, mail] } } }
---
name: Job select brings a Hero
why: CR 702.182a
cards:
  - name: Trade Tool
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - job select
      - { kind: static, subject: attached, change: { power: 1 } }
      - { kind: equip, cost: { mana: "{1}" } }
players:
  A: { hand: [{ card: Trade Tool, as: tool }] }
  B: {}
steps:
  - { by: A, cast: tool }
  - { resolve: all }
  - { expect: { Hero: { power: 2, toughness: 1, colors: [] }, tool: { attached_to: Hero } } }
---
name: Outlast taps for a counter, as a sorcery
why: CR 702.107a
cards:
  - name: Patient Kin
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: outlast, cost: { mana: "{0}" } }]
players:
  A:
    battlefield:
      - { card: Patient Kin, as: kin }
      - { card: Patient Kin, as: kin2 }
      - { card: Patient Kin, as: kin3, sick: true }
  B: {}
steps:
  - { refuse: { by: A, activate: kin3 } }
  - { by: A, activate: kin }
  - { refuse: { by: A, activate: kin2 } }
  - { resolve: all }
  - { expect: { kin: { power: 2, tapped: true } } }
