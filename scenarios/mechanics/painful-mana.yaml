name: Mana that hurts is used only for the colour that needs it
why: CR 605.1a
cards:
  - &fen
    name: Bitter Fen
    types: [land]
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{C}" }] }
      - kind: activated
        cost: { tap: true }
        effects: [{ do: add_mana, mana: ["{B}", "{G}"] }, { do: damage, amount: 1, subject: you }]
players:
  A: { battlefield: [4 Bitter Fen, Swamp], hand: [Walking Corpse, Centaur Courser] }
  B: {}
steps:
  - { by: A, cast: Walking Corpse }
  - resolve: all
  - expect: { A: { life: 20 } }
  - { by: A, cast: Centaur Courser }
  - expect: { A: { life: 19 } }
---
name: Life is paid for mana, but never the last of it
cards:
  - name: Blood Well
    types: [land]
    abilities:
      - kind: activated
        cost: { tap: true, actions: [{ do: lose_life, amount: 1 }] }
        effects: [{ do: add_mana, mana: any_color }]
players:
  A: { life: 2, battlefield: [2 Blood Well], hand: [2 Shock] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - expect: { A: { life: 1 } }
  - refuse: { by: A, cast: Shock, targets: [B] }
---
name: A land that makes more under a condition is counted as it is now
cards:
  - name: Deep Shaft
    types: [land]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - do: if
            condition: { amount: { per: { type: creature, controller: you } }, is: { min: 1 } }
            effects: [{ do: add_mana, mana: "{C}{C}" }]
            otherwise: [{ do: add_mana, mana: "{C}" }]
players:
  A: { battlefield: [Deep Shaft, 2 Forest], hand: [Llanowar Elves, Centaur Courser] }
  B: { battlefield: [Deep Shaft, Island], hand: [Cancel] }
steps:
  - { by: A, cast: Llanowar Elves }
  - refuse: { by: B, cast: Cancel, targets: [Llanowar Elves] }
  - resolve: all
  - { by: A, cast: Centaur Courser }
---
name: Life that is paid for mana cannot also be paid for the rest of the cost
why: CR 118.3, 119.4
cards:
  - {
      name: Blood Well,
      types: [land],
      abilities:
        [
          {
            kind: activated,
            cost: { tap: true, actions: [{ do: lose_life, amount: 1 }] },
            effects: [{ do: add_mana, mana: any_color }],
          },
        ],
    }
  - name: Leech Bowl
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: activated,
          cost: { mana: "{1}", actions: [{ do: lose_life, amount: 3 }] },
          effects: [{ do: draw, amount: 1 }],
        },
      ]
players:
  A: { life: 3, battlefield: [Blood Well, Leech Bowl] }
  B: { life: 5, battlefield: [Blood Well, Leech Bowl] }
steps:
  - refuse: { by: A, activate: A/Leech Bowl }
  - { by: B, activate: B/Leech Bowl }
  - resolve: all
  - expect: { B: { life: 1, hand: 1 } }
---
name: Mana that hurts pays for an "unless", and hurts each player who uses it
why: CR 118.12a, 605.3a
cards:
  - {
      name: Bitter Spring,
      types: [land],
      abilities:
        [
          {
            kind: activated,
            cost: { tap: true },
            effects: [{ do: add_mana, mana: "{B}" }, { do: damage, amount: 1, subject: you }],
          },
        ],
    }
  - {
      name: Blood Well,
      types: [land],
      abilities:
        [
          {
            kind: activated,
            cost: { tap: true, actions: [{ do: lose_life, amount: 2 }] },
            effects: [{ do: add_mana, mana: any_color }],
          },
        ],
    }
  - name: Toll Call
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              who: { class: opponent },
              effects: [{ do: pay, mana: "{1}" }],
              otherwise: [{ do: lose_life, who: each, amount: 5 }],
            },
          ]
players:
  A: { hand: [Toll Call] }
  B: { battlefield: [Bitter Spring] }
  C: { battlefield: [Blood Well] }
  D: { battlefield: [Bitter Spring] }
steps:
  - { by: A, cast: Toll Call }
  - resolve: all
  - { by: B, answer: true }
  - { by: C, answer: true }
  - { by: D, answer: false }
  - expect: { A: { life: 20 }, B: { life: 19 }, C: { life: 18 }, D: { life: 15 } }
