name: Buyback returns the spell only if it was paid and the spell resolves
why: CR 702.27a
cards:
  - name: Returning Balm
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: buyback, cost: { mana: "{1}" } }, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [2 Plains], hand: [{ card: Returning Balm, as: balm }, { card: Returning Balm, as: balm2 }] }
  B: { hand: [Free Denial] }
steps:
  - { by: A, cast: balm, method: buyback }
  - { resolve: all }
  - { expect: { balm: { zone: hand }, A: { life: 21 } } }
  - { by: A, cast: balm, method: buyback }
  - { by: B, cast: Free Denial, targets: [balm] }
  - { resolve: all }
  - { expect: { balm: { zone: graveyard } } }
  - { by: A, cast: balm2 }
  - { resolve: all }
  - { expect: { balm2: { zone: graveyard } } }
---
name: A buyback spell whose target is gone is not returned
why: CR 702.27a, 608.2b
cards:
  - name: Returning Dart
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: buyback, cost: { mana: "{1}" } }
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A: { battlefield: [Plains, { card: Walking Corpse, as: corpse }], hand: [{ card: Returning Dart, as: dart }] }
  B: { hand: [Free Bounce] }
steps:
  - { by: A, cast: dart, targets: [corpse], method: buyback }
  - { by: B, cast: Free Bounce, targets: [corpse] }
  - { resolve: all }
  - { expect: { dart: { zone: graveyard } } }
---
name: Offspring makes a 1/1 copy, which makes none
why: CR 702.175a
cards:
  - name: Proud Parent
    cost: "{0}"
    types: [creature]
    subtypes: [Rabbit]
    power: 3
    toughness: 3
    abilities: [{ kind: offspring, cost: { mana: "{1}" } }, vigilance]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [Plains], hand: [{ card: Proud Parent, as: parent }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: parent, method: offspring }
  - { resolve: all }
  - { expect: { A: { controls: { Proud Parent: 2 } } } }
  - { by: B, cast: Free Doom, targets: [parent] }
  - { resolve: all }
  - { expect: { Proud Parent: { token: true, power: 1, toughness: 1, has: [vigilance] } } }
---
name: Bargain sacrifices an artifact, an enchantment or a token
why: CR 702.166a
cards:
  - name: Hard Deal
    cost: "{0}"
    types: [instant]
    abilities:
      - bargain
      - kind: spell
        effects:
          - do: if
            condition: { subject: this, matches: { paid: bargain } }
            effects: [{ do: gain_life, amount: 5 }]
            otherwise: [{ do: gain_life, amount: 1 }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Manalith, as: manalith }, Food]
    hand: [{ card: Hard Deal, as: deal }, { card: Hard Deal, as: deal2 }]
  B: {}
steps:
  - { refuse: { by: A, cast: deal, method: bargain, pay: [corpse] } }
  - { by: A, cast: deal, method: bargain, pay: [Food] }
  - { resolve: all }
  - { by: A, cast: deal2 }
  - { resolve: all }
  - { expect: { A: { life: 26, battlefield: [corpse, manalith] } } }
---
name: One of two additional costs must be paid
why: CR 601.2b
cards:
  - name: Costly Offering
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: sacrifice, subject: { choose: { type: creature } } }] }
        or: [{ mana: "{2}" }]
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [2 Swamp, { card: Walking Corpse, as: corpse }]
    hand:
      - { card: Costly Offering, as: offering }
      - { card: Costly Offering, as: offering2 }
      - { card: Costly Offering, as: offering3 }
  B: {}
steps:
  - { by: A, cast: offering, method: additional cost 2 }
  - { resolve: all }
  - { expect: { corpse: { zone: battlefield } } }
  - { by: A, cast: offering2, pay: [corpse] }
  - { resolve: all }
  - { refuse: { by: A, cast: offering3 } }
  - { expect: { A: { life: 22 }, corpse: { zone: graveyard } } }
---
name: An optional additional cost is remembered
why: CR 601.2b, 607.2i
cards:
  - name: Shown Favor
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        optional: true
        cost: { actions: [{ do: reveal, subject: { choose: { type: creature, zone: hand } } }] }
      - kind: spell
        effects:
          - do: if
            condition: { subject: this, matches: { paid: additional_cost } }
            effects: [{ do: gain_life, amount: 2 }]
players:
  A:
    hand: [{ card: Walking Corpse, as: corpse }, { card: Shown Favor, as: favor }, { card: Shown Favor, as: favor2 }]
  B: {}
steps:
  - { by: A, cast: favor }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, cast: favor2, method: additional cost }
  - { resolve: all }
  - { expect: { A: { life: 22 }, corpse: { zone: hand } } }
---
name: A cost that picks a card by X is open for the values that some card has
why: CR 601.2b
cards:
  - name: Bone Scales
    types: [artifact]
    abilities:
      - kind: activated
        cost:
          mana: "{X}"
          actions:
            - do: move
              subject: { choose: { type: any, zone: graveyard, owner: you, mana_value: { equals: { of: x } } } }
              to: exile
        effects: [{ do: gain_life, amount: { of: x } }]
players:
  A: { battlefield: [Bone Scales, 3 Swamp], graveyard: [Walking Corpse] }
  B: {}
steps:
  - refuse: { by: A, activate: Bone Scales, x: 1 }
  - { by: A, activate: Bone Scales, x: 2 }
  - resolve: all
  - expect: { A: { life: 22, exile: [Walking Corpse] } }
