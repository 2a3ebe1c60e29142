name: Warp exiles at the end step, and the card is cast on a later turn for its mana cost
why: CR 702.185a
cards:
  - name: Void Rover
    cost: "{2}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [flash, { kind: warp, cost: { mana: "{0}" } }]
players:
  A: { battlefield: [2 Plains], hand: [{ card: Void Rover, as: rover }] }
  B: {}
steps:
  - { by: A, cast: rover, method: warp }
  - { resolve: all }
  - { advance: end }
  - { resolve: all }
  - { expect: { rover: { zone: exile } } }
  - { refuse: { by: A, cast: rover } }
  - { advance: { step: upkeep, active: B } }
  - { refuse: { by: A, cast: rover, method: warp } }
  - { by: A, cast: rover }
  - { resolve: all }
  - { advance: end }
  - { resolve: all }
  - { expect: { rover: { zone: battlefield } } }
---
name: A warped card that is stolen is still cast by its owner
why: CR 702.185a
cards:
  - name: Void Rover
    cost: "{2}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [flash, { kind: warp, cost: { mana: "{0}" } }]
  - name: Free Theft
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A: { battlefield: [2 Plains], hand: [{ card: Void Rover, as: rover }] }
  B: { battlefield: [2 Island], hand: [Free Theft] }
steps:
  - { by: A, cast: rover, method: warp }
  - { resolve: all }
  - { by: B, cast: Free Theft, targets: [rover] }
  - { resolve: all }
  - { advance: { step: upkeep, active: B } }
  - { refuse: { by: B, cast: rover } }
  - { by: A, cast: rover }
---
name: A plotted card is cast for free on a later turn, as a sorcery
why: CR 702.170a-d
cards:
  - name: Laid Plan
    cost: "{5}"
    types: [instant]
    abilities: [{ kind: plot, cost: { mana: "{1}" } }, { kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A: { battlefield: [{ card: Plains, as: plains }], hand: [{ card: Laid Plan, as: plan }] }
  B: {}
steps:
  - { by: A, activate: plan, ability: plot }
  - { expect: { stack: 0, plan: { zone: exile } } }
  - { refuse: { by: A, cast: plan } }
  - { advance: { step: upkeep, active: A } }
  - { refuse: { by: A, cast: plan } }
  - { advance: main1 }
  - { by: A, cast: plan }
  - { resolve: all }
  - { expect: { A: { life: 23 }, plan: { zone: graveyard }, plains: { tapped: false } } }
