name: Mana can be kept for the abilities of certain sources
why: CR 106.6
cards:
  - name: Gear Font
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: add_mana, mana: "{C}{C}", only_abilities_of: { type: artifact } }]
players:
  A: { battlefield: [{ card: Gear Font, as: font }, Clue], hand: [Field Creeper] }
  B: {}
steps:
  - { by: A, activate: font }
  - { refuse: { by: A, cast: Field Creeper } }
  - { by: A, activate: Clue }
  - { resolve: all }
  - { expect: { A: { pool: 0, controls: { Clue: 0 } } } }
---
name: Mana can last until end of turn
why: CR 106.4
cards:
  - name: Slow Font
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{G}", until: end_of_turn }] }]
players:
  A: { battlefield: [{ card: Slow Font, as: font }] }
  B: {}
steps:
  - { by: A, activate: font }
  - { advance: end }
  - { expect: { A: { pool: [green] } } }
  - { advance: { step: upkeep, active: B } }
  - { expect: { A: { pool: 0 } } }
---
name: Mana can trigger when it is spent on a certain spell
why: CR 106.6, 603.7a
cards:
  - name: Giving Font
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - do: add_mana
            mana: "{G}"
            spent_on:
              spell: { type: creature, zone: stack }
              triggers: true
              effects: [{ do: gain_life, amount: 2 }]
players:
  A: { battlefield: [Giving Font], hand: [Llanowar Elves] }
  B: {}
steps:
  - { by: A, cast: Llanowar Elves }
  - { expect: { stack: 2 } }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
---
name: Mana can give the creature that it pays for haste
why: CR 106.6, 400.7a
cards:
  - name: Hasty Font
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - do: add_mana
            mana: "{G}"
            spent_on:
              spell: { type: creature, zone: stack }
              effects: [{ do: modify, subject: event_subject, change: { gain: [haste] }, until: end_of_turn }]
players:
  A: { battlefield: [Hasty Font], hand: [{ card: Llanowar Elves, as: elves }] }
  B: {}
steps:
  - { by: A, cast: elves }
  - { expect: { stack: 1 } }
  - { resolve: all }
  - { expect: { elves: { has: [haste] } } }
