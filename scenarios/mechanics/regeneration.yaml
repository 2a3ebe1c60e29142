name: A regeneration shield does nothing until it is used, and is used once
why: CR 701.19a
cards:
  - name: Mending Troll
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Mending Troll, as: troll }] }
  B: { hand: [Free Ping, { card: Free Doom, as: doom }, { card: Free Doom, as: doom2 }] }
steps:
  - { by: A, activate: troll }
  - { resolve: all }
  - { by: B, cast: Free Ping, targets: [troll] }
  - { resolve: all }
  - { expect: { troll: { tapped: false, damage: 1 } } }
  - { by: B, cast: doom, targets: [troll] }
  - { resolve: all }
  - { expect: { troll: { zone: battlefield, tapped: true, damage: 0 } } }
  - { by: B, cast: doom2, targets: [troll] }
  - { resolve: all }
  - { expect: { troll: { zone: graveyard } } }
---
name: Regeneration replaces destruction by damage, and removes from combat
why: CR 701.19a, 506.4
cards:
  - name: Mending Troll
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
  - { name: Quick Fencer, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [first strike] }
players:
  A: { battlefield: [{ card: Mending Troll, as: troll }] }
  B: { battlefield: [{ card: Quick Fencer, as: fencer }] }
steps:
  - { by: A, activate: troll }
  - { resolve: all }
  - { by: A, attack: { troll: B } }
  - { by: B, block: { fencer: troll } }
  - { advance: end_combat }
  - { expect: { troll: { attacking: false, damage: 0 }, fencer: { zone: battlefield, damage: 0 } } }
---
name: One shield answers lethal damage and deathtouch together, and two shields answer twice
why: CR 704.7, 701.19a
cards:
  - name: Mending Troll
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
  - name: Free Venom
    cost: "{0}"
    types: [instant]
    abilities:
      - deathtouch
      - { kind: spell, effects: [{ do: damage, amount: 3, subject: { target: { type: creature } } }] }
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A: { battlefield: [{ card: Mending Troll, as: troll }] }
  B: { hand: [Free Venom, { card: Free Bolt, as: bolt }, { card: Free Bolt, as: bolt2 }] }
steps:
  - { by: A, activate: troll }
  - { by: A, activate: troll }
  - { resolve: all }
  - { by: B, cast: Free Venom, targets: [troll] }
  - { resolve: all }
  - { by: B, cast: bolt, targets: [troll] }
  - { resolve: all }
  - { expect: { troll: { zone: battlefield } } }
  - { by: B, cast: bolt2, targets: [troll] }
  - { resolve: all }
  - { expect: { troll: { zone: graveyard } } }
---
name: Regeneration does not stop a sacrifice or zero toughness
why: CR 701.21a, 704.5f
cards:
  - name: Mending Troll
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
  - name: Free Blight
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, subject: { target: { type: creature } }, counter: "-1/-1", amount: 2 }]
  - name: Free Edict
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { target: player } }] }
players:
  A: { battlefield: [{ card: Mending Troll, as: troll }, { card: Mending Troll, as: troll2 }] }
  B: { hand: [Free Blight, Free Edict] }
steps:
  - { by: A, activate: troll }
  - { by: A, activate: troll2 }
  - { resolve: all }
  - { by: B, cast: Free Blight, targets: [troll] }
  - { resolve: all }
  - { by: B, cast: Free Edict, targets: [A] }
  - { resolve: all }
  - { expect: { A: { graveyard: [troll, troll2] } } }
---
name: A regeneration shield ends with the turn
why: CR 701.19a
cards:
  - name: Mending Troll
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Mending Troll, as: troll }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, activate: troll }
  - { resolve: all }
  - { advance: { step: upkeep, active: B } }
  - { by: B, cast: Free Doom, targets: [troll] }
  - { resolve: all }
  - { expect: { troll: { zone: graveyard } } }
---
name: What cannot be regenerated ignores its shield
why: CR 701.19c
cards:
  - name: Mending Troll
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
  - name: Free Terror
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: destroy, subject: { target: { type: creature } }, no_regeneration: true }] }
  - name: Free Cinder
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: 3, subject: { target: { type: creature } } }
          - do: modify
            subject: { ref: target }
            change: { rules: [{ rule: cant_be_regenerated }] }
            until: end_of_turn
players:
  A: { battlefield: [{ card: Mending Troll, as: troll }, { card: Mending Troll, as: troll2 }] }
  B: { hand: [Free Terror, Free Cinder] }
steps:
  - { by: A, activate: troll }
  - { resolve: all }
  - { by: B, cast: Free Terror, targets: [troll] }
  - { resolve: all }
  - { by: B, cast: Free Cinder, targets: [troll2] }
  - { by: A, activate: troll2 }
  - { resolve: all }
  - { expect: { A: { graveyard: [troll, troll2] } } }
---
name: A regenerated creature keeps its counters and Auras, and does not die
why: Regeneration rulings
cards:
  - name: Mending Troll
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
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
players:
  A:
    battlefield:
      - { card: Mending Troll, as: troll, counters: { "-1/-1": 1 } }
      - { card: Oakenform, attached_to: troll }
      - Grave Mourner
  B: { hand: [Free Doom] }
steps:
  - { by: A, activate: troll }
  - { resolve: all }
  - { by: B, cast: Free Doom, targets: [troll] }
  - { resolve: all }
  - { expect: { troll: { power: 4 }, A: { life: 20 } } }
---
name: A static ability regenerates every time
why: CR 701.19b
cards:
  - name: Endless Ooze
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: replacement, when: { event: destroy, subject: this }, regenerate: true }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A: { battlefield: [{ card: Endless Ooze, as: ooze }] }
  B: { hand: [Free Doom, Free Bolt] }
steps:
  - { by: B, cast: Free Doom, targets: [ooze] }
  - { resolve: all }
  - { by: B, cast: Free Bolt, targets: [ooze] }
  - { resolve: all }
  - { expect: { ooze: { zone: battlefield, tapped: true, damage: 0 } } }
---
name: A creature that regenerates was not destroyed this way
why: CR 701.19a
cards:
  - name: Mending Troll
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: regenerate, subject: this }] }]
  - name: Counted Doom
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: destroy, subject: { class: { type: creature } }, as: dead }
          - { do: gain_life, amount: { of: this_way, ref: dead, matches: { type: creature } } }
players:
  A: { battlefield: [Mending Troll, Walking Corpse], hand: [Counted Doom] }
  B: {}
steps:
  - { by: A, activate: Mending Troll }
  - resolve: all
  - { by: A, cast: Counted Doom }
  - resolve: all
  - expect: { A: { life: 21, battlefield: [Mending Troll] } }
