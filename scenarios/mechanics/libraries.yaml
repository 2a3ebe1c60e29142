name: An empty graveyard is shuffled into a library all the same
why: CR 701.24d
cards:
  - name: Riffle Watcher
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: shuffle }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Fresh Start
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - {
              do: move,
              subject: { class: { type: any, zone: graveyard, owner: you } },
              to: library,
              position: shuffled,
            }
players:
  A: { battlefield: [Riffle Watcher], hand: [2 Fresh Start] }
  B: {}
steps:
  - { by: A, cast: Fresh Start }
  - resolve: all
  - expect: { A: { life: 21 } }
  - { by: A, cast: Fresh Start }
  - resolve: all
  - expect: { A: { life: 22, library: 21 } }
---
name: A player who may search can search, find nothing and shuffle
why: CR 701.23b
cards:
  - name: Riffle Watcher
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: shuffle }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Idle Search
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - do: may
            effects:
              - { do: search, for: { type: creature }, as: found }
              - { do: move, subject: { ref: found }, to: hand }
              - { do: shuffle }
players:
  A: { battlefield: [Riffle Watcher], hand: [2 Idle Search], library: [2 Walking Corpse] }
  B: {}
steps:
  - { by: A, cast: Idle Search }
  - resolve: all
  - { by: A, answer: false }
  - expect: { A: { life: 20 } }
  - { by: A, cast: Idle Search }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: [] }
  - expect: { A: { life: 21, hand: 0 } }
