name: Cumulative upkeep grows with each age counter
why: CR 702.24a
cards:
  - name: Aging Glacier
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 4
    abilities: [{ kind: cumulative upkeep, cost: { mana: "{1}" } }]
players:
  A: { battlefield: [{ card: Aging Glacier, as: glacier }, 2 Island] }
  B: {}
steps:
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { by: A, answer: true }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { glacier: { counters: { age: 2 } } } }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { expect: { glacier: { zone: graveyard } } }
---
name: Cumulative upkeep can be life
why: CR 702.24a
cards:
  - name: Aging Leech
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 4
    abilities: [{ kind: cumulative upkeep, cost: { actions: [{ do: lose_life, amount: 2 }] } }]
players:
  A: { battlefield: [{ card: Aging Leech, counters: { age: 2 } }] }
  B: {}
steps:
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { A: { life: 14 } } }
---
name: Echo is due once, and again for a new controller
why: CR 702.30a
cards:
  - name: Hired Yeti
    cost: "{0}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [{ kind: echo, cost: { mana: "{1}" } }]
  - name: Free Theft
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A: { battlefield: [Mountain], hand: [{ card: Hired Yeti, as: yeti }] }
  B: { hand: [Free Theft] }
steps:
  - { by: A, cast: yeti }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { by: A, answer: true }
  - { advance: { step: upkeep, active: A } }
  - { expect: { stack: 0 } }
  - { by: B, cast: Free Theft, targets: [yeti] }
  - { resolve: all }
  - { advance: { step: upkeep, active: B } }
  - { resolve: all }
  - { expect: { yeti: { zone: graveyard } } }
---
name: Fading sacrifices when no counter can be removed
why: CR 702.32a
cards:
  - name: Fading Blur
    cost: "{0}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [{ kind: fading, amount: 1 }]
players:
  A: { hand: [{ card: Fading Blur, as: blur }] }
  B: {}
steps:
  - { by: A, cast: blur }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { expect: { blur: { zone: battlefield, counters: { fade: 0 } } } }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { expect: { blur: { zone: graveyard } } }
---
name: Vanishing sacrifices as the last counter is removed
why: CR 702.63a
cards:
  - name: Brief Guest
    cost: "{0}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [{ kind: vanishing, amount: 2 }]
players:
  A: { hand: [{ card: Brief Guest, as: guest }] }
  B: {}
steps:
  - { by: A, cast: guest }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { expect: { guest: { counters: { time: 1 } } } }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { expect: { guest: { zone: graveyard } } }
