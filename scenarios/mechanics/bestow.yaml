name: A bestowed card is an Aura, and a creature again once it is unattached
why: CR 702.103b, 702.103f
cards:
  - name: Giving Nymph
    cost: "{1}"
    types: [enchantment, creature]
    subtypes: [Nymph]
    power: 2
    toughness: 2
    abilities:
      - { kind: bestow, cost: { mana: "{2}" } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [2 Plains, { card: Walking Corpse, as: corpse }], hand: [{ card: Giving Nymph, as: nymph }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: nymph, targets: [corpse], method: bestow }
  - { expect: { nymph: { types: [Enchantment], subtypes: [Aura], mana_value: 1 } } }
  - { resolve: all }
  - { expect: { nymph: { types: [Enchantment], attached_to: corpse }, corpse: { power: 4 } } }
  - { by: B, cast: Free Doom, targets: [corpse] }
  - { resolve: all }
  - { expect: { nymph: { zone: battlefield, types: [Enchantment, Creature], subtypes: [Nymph], power: 2 } } }
---
name: A bestowed spell whose target has gone resolves as a creature
why: CR 702.103e
cards:
  - name: Giving Nymph
    cost: "{1}"
    types: [enchantment, creature]
    subtypes: [Nymph]
    power: 2
    toughness: 2
    abilities:
      - { kind: bestow, cost: { mana: "{2}" } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [2 Plains, { card: Walking Corpse, as: corpse }], hand: [{ card: Giving Nymph, as: nymph }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: nymph, targets: [corpse], method: bestow }
  - { by: B, cast: Free Doom, targets: [corpse] }
  - { resolve: all }
  - { expect: { nymph: { zone: battlefield, power: 2, attached_to: none } } }
---
name: A bestowed Aura on a creature with protection falls off and stays
why: CR 702.103f
cards:
  - name: Giving Nymph
    cost: "{1}"
    types: [enchantment, creature]
    subtypes: [Nymph]
    power: 2
    toughness: 2
    abilities:
      - { kind: bestow, cost: { mana: "{2}" } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Free Ward
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [{ kind: protection, from: { type: enchantment } }] }
            until: end_of_turn
players:
  A:
    battlefield: [2 Plains, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Giving Nymph, as: nymph }, Free Ward]
  B: {}
steps:
  - { by: A, cast: nymph, targets: [corpse], method: bestow }
  - { resolve: all }
  - { by: A, cast: Free Ward, targets: [corpse] }
  - { resolve: all }
  - { expect: { nymph: { zone: battlefield, power: 2 }, corpse: { power: 2 } } }
---
name: A bestowed Aura is no creature spell, and does not enter as a creature
why: CR 702.103b
cards:
  - name: Creature Greeter
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: triggered
        when:
          - { event: cast, subject: { class: { type: creature, zone: stack } } }
          - { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Giving Nymph
    cost: "{1}"
    types: [enchantment, creature]
    subtypes: [Nymph]
    power: 2
    toughness: 2
    abilities:
      - { kind: bestow, cost: { mana: "{2}" } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
players:
  A:
    battlefield: [3 Plains, { card: Walking Corpse, as: corpse }, Creature Greeter]
    hand: [{ card: Giving Nymph, as: nymph }, { card: Giving Nymph, as: nymph2 }]
  B: {}
steps:
  - { by: A, cast: nymph, targets: [corpse], method: bestow }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, cast: nymph2 }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
---
name: A countered bestow spell is a creature card in the graveyard
why: CR 702.103b, 400.7
cards:
  - name: Giving Nymph
    cost: "{1}"
    types: [enchantment, creature]
    subtypes: [Nymph]
    power: 2
    toughness: 2
    abilities:
      - { kind: bestow, cost: { mana: "{2}" } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [2 Plains, { card: Walking Corpse, as: corpse }], hand: [{ card: Giving Nymph, as: nymph }] }
  B: { hand: [Free Denial] }
steps:
  - { by: A, cast: nymph, targets: [corpse], method: bestow }
  - { by: B, cast: Free Denial, targets: [nymph] }
  - { resolve: all }
  - { expect: { nymph: { zone: graveyard, types: [Enchantment, Creature] } } }
---
name: A copy of a bestowed spell becomes a creature when its host dies
why: CR 702.103c
cards:
  - {
      name: Star Pup,
      cost: "{0}",
      types: [enchantment, creature],
      power: 1,
      toughness: 1,
      abilities: [{ kind: bestow, cost: { mana: "{1}" } }],
    }
  - name: Echoing Word
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: copy, subject: { target: { type: enchantment, zone: stack } } }] }]
players:
  A: { battlefield: [2 Mountain, Walking Corpse], hand: [Star Pup, Echoing Word, Shock] }
  B: {}
steps:
  - { by: A, cast: Star Pup, method: bestow }
  - { by: A, cast: Echoing Word }
  - resolve: top
  - resolve: top
  - { by: A, cast: Shock, targets: [Walking Corpse] }
  - resolve: top
  - expect: { Star Pup: { token: true, types: [Enchantment, Creature] } }
