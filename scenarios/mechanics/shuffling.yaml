name: A library is shuffled though no card was targeted to go into it
why: CR 701.24d
cards:
  - {
      name: Riffle Watch,
      types: [enchantment],
      abilities: [{ kind: triggered, when: { event: shuffle }, effects: [{ do: gain_life, amount: 1 }] }],
    }
  - name: Turn the Soil
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: move,
              subject: { target: { type: any, zone: graveyard, owner: you }, count: { up_to: 2 } },
              to: library,
              position: shuffled,
            },
          ]
players:
  A: { hand: [Turn the Soil] }
  B: { battlefield: [Riffle Watch] }
steps:
  - { by: A, cast: Turn the Soil }
  - resolve: all
  - expect: { B: { life: 21 } }
---
name: A player may shuffle no targets into their library
why: CR 701.24d
cards:
  - {
      name: Riffle Watch,
      types: [enchantment],
      abilities: [{ kind: triggered, when: { event: shuffle }, effects: [{ do: gain_life, amount: 1 }] }],
    }
  - name: Turn the Soil
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              effects:
                [
                  {
                    do: move,
                    subject: { target: { type: any, zone: graveyard, owner: you }, count: { up_to: 2 } },
                    to: library,
                    position: shuffled,
                  },
                ],
            },
          ]
players:
  A: { hand: [Turn the Soil] }
  B: { battlefield: [Riffle Watch] }
steps:
  - { by: A, cast: Turn the Soil }
  - resolve: all
  - { by: A, answer: true }
  - expect: { B: { life: 21 } }
---
name: Shuffling the rest back is one shuffle, whether or not any cards are left
why: CR 701.24d
cards:
  - {
      name: Riffle Watch,
      types: [enchantment],
      abilities: [{ kind: triggered, when: { event: shuffle }, effects: [{ do: gain_life, amount: 1 }] }],
    }
  - name: Call the Herd
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            { do: reveal, subject: { top: { until: { type: creature } } }, as: shown },
            { do: move, subject: { class: { type: creature, among: shown } }, to: battlefield },
            { do: move, subject: { rest: shown }, to: library, position: shuffled },
          ]
players:
  A: { hand: [Call the Herd], library: [Walking Corpse, 3 Forest] }
  B: { hand: [Call the Herd], library: [2 Forest, Centaur Courser, Forest] }
  C: { battlefield: [Riffle Watch] }
steps:
  - { by: A, cast: A/Call the Herd }
  - resolve: all
  - expect: { A: { battlefield: [Walking Corpse] }, C: { life: 21 } }
  - { by: B, cast: B/Call the Herd }
  - resolve: all
  - expect: { B: { battlefield: [Centaur Courser], library: 3 }, C: { life: 22 } }
