name: A token copy takes nothing but copiable values, and its enters abilities work
why: Token copy rulings; CR 707.2, 707.5
cards:
  - name: Kind Nurse
    cost: "{1}{W}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 2 }]
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A:
    battlefield:
      - { card: Kind Nurse, as: nurse, tapped: true, counters: { "+1/+1": 2 } }
      - { card: Oakenform, attached_to: nurse }
  B: { hand: [Free Twin] }
steps:
  - { by: B, cast: Free Twin, targets: [nurse] }
  - { resolve: all }
  - { expect: { B/Kind Nurse: { power: 2, tapped: false, mana_value: 2 }, B: { life: 22 } } }
---
name: The exceptions of a copy are copied in turn
why: CR 707.9a-b
cards:
  - { name: Famous Captain, cost: "{1}{W}", supertypes: [legendary], types: [creature], power: 4, toughness: 4 }
  - name: Free Effigy
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            enters:
              copy: { target: { type: creature } }
              except:
                types: { add: [artifact] }
                supertypes: { remove: [legendary] }
                base: { power: 1, toughness: 1 }
                gain: [haste]
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A: { battlefield: [{ card: Famous Captain, as: captain }], hand: [Free Effigy, Free Bounce] }
  B: { hand: [Free Twin] }
steps:
  - { by: A, cast: Free Effigy, targets: [captain] }
  - { resolve: all }
  - { expect: { A: { battlefield: 2 } } }
  - { by: A, cast: Free Bounce, targets: [captain] }
  - { resolve: all }
  - { by: B, cast: Free Twin, targets: [Famous Captain] }
  - { resolve: all }
  - { expect: { B/Famous Captain: { power: 1, types: [Artifact, Creature], supertypes: [], has: [haste] } } }
---
name: An exception that sets power drops the ability that defines it
why: CR 707.9d
cards:
  - name: Land Spirit
    cost: "{0}"
    types: [creature]
    power: "*"
    toughness: "*"
    abilities:
      - kind: static
        subject: this
        change:
          base: { power: { per: { type: land, controller: you } }, toughness: { per: { type: land, controller: you } } }
        defining: true
  - name: Free Effigy
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            enters:
              copy: { target: { type: creature } }
              except:
                types: { add: [artifact] }
                supertypes: { remove: [legendary] }
                base: { power: 1, toughness: 1 }
                gain: [haste]
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A: { battlefield: [{ card: Land Spirit, as: spirit }, 3 Forest], hand: [Free Effigy, Free Bounce] }
  B: {}
steps:
  - { by: A, cast: Free Effigy, targets: [spirit] }
  - { resolve: all }
  - { by: A, cast: Free Bounce, targets: [spirit] }
  - { resolve: all }
  - { expect: { Land Spirit: { power: 1, token: true } } }
---
name: An embalmed card with devoid is white
why: CR 707.9d
cards:
  - name: Null Mummy
    cost: "{1}{R}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [devoid, { kind: embalm, cost: { mana: "{0}" } }]
players:
  A: { graveyard: [{ card: Null Mummy, as: mummy }] }
  B: {}
steps:
  - { by: A, activate: mummy }
  - { resolve: all }
  - { expect: { Null Mummy: { token: true, colors: [white] } } }
---
name: X is 0 for a token copy
why: Token copy rulings; CR 107.3g
cards:
  - name: Growing Hydra
    cost: "{X}{G}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: "+1/+1", amount: { of: x } }] }
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A: { battlefield: [3 Forest], hand: [{ card: Growing Hydra, as: hydra }] }
  B: { hand: [Free Twin] }
steps:
  - { by: A, cast: hydra, x: 2 }
  - { resolve: all }
  - { by: B, cast: Free Twin, targets: [hydra] }
  - { resolve: all }
  - { expect: { hydra: { power: 3 }, B/Growing Hydra: { power: 1, mana_value: 1 } } }
---
name: A copy of a permanent spell becomes a token
why: CR 608.3f, 707.10
cards:
  - name: Kicked Brute
    cost: "{G}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: kicker } }
        enters: { counters: [{ counter: "+1/+1", amount: 2 }] }
  - name: Free Fork
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [3 Forest], hand: [{ card: Kicked Brute, as: brute }] }
  B: { hand: [Free Fork] }
steps:
  - { by: A, cast: brute, method: kicker }
  - { by: B, cast: Free Fork, targets: [brute] }
  - { resolve: all }
  - { expect: { B/Kicked Brute: { token: true, power: 4 } } }
---
name: A token copy of a double-faced permanent can transform
why: CR 707.8a
cards:
  - name: Meek Herder
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: transform, subject: this }] }]
    back: { name: Wild Howler, types: [creature], power: 4, toughness: 4 }
  - name: Twin Spell
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: create, enters: { copy: { target: { type: creature } } }, as: twin }
          - { do: transform, subject: { ref: twin } }
players:
  A: { battlefield: [Meek Herder], hand: [Twin Spell] }
  B: {}
steps:
  - { by: A, cast: Twin Spell }
  - resolve: all
  - expect: { A: { controls: { Meek Herder: 1, Wild Howler: 1 } }, Wild Howler: { token: true, power: 4 } }
---
name: A position's token copy of a double-faced card has both faces
why: CR 707.8a
cards:
  - name: Meek Herder
    types: [creature]
    power: 1
    toughness: 1
    back:
      name: Wild Howler
      types: [creature]
      power: 4
      toughness: 4
      abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: transform, subject: this }] }]
players:
  A: { battlefield: [{ token: true, copy_of: Meek Herder, transformed: true, as: twin }] }
  B: {}
steps:
  - expect: { twin: { power: 4 } }
  - { by: A, activate: twin }
  - resolve: all
  - expect: { twin: { token: true, power: 1 } }
