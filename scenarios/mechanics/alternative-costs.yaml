name: Dash gives haste, and returns the creature at the end step
why: CR 702.109a
cards:
  - name: Darting Raider
    cost: "{3}{R}"
    types: [creature]
    power: 3
    toughness: 1
    abilities: [{ kind: dash, cost: { mana: "{R}" } }]
players:
  A: { battlefield: [Mountain], hand: [{ card: Darting Raider, as: raider }] }
  B: {}
steps:
  - { by: A, cast: raider, method: dash }
  - { resolve: all }
  - { by: A, attack: { raider: B } }
  - { advance: end }
  - { resolve: all }
  - { expect: { raider: { zone: hand }, B: { life: 17 } } }
---
name: A dashed creature that is blinked, and a copy of it, stay and lack haste
why: CR 702.109a, 400.7
cards:
  - name: Darting Raider
    cost: "{3}{R}"
    types: [creature]
    power: 3
    toughness: 1
    abilities: [{ kind: dash, cost: { mana: "{R}" } }]
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
  - name: Free Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield }
players:
  A: { battlefield: [Mountain], hand: [{ card: Darting Raider, as: raider }, Free Twin, Free Blink] }
  B: {}
steps:
  - { by: A, cast: raider, method: dash }
  - { resolve: all }
  - { by: A, cast: Free Twin, targets: [raider] }
  - { resolve: all }
  - { by: A, cast: Free Blink, targets: [raider] }
  - { resolve: all }
  - { expect: { raider: { lacks: [haste] } } }
  - { advance: end }
  - { resolve: all }
  - { expect: { A: { controls: { Darting Raider: 2 } } } }
---
name: Blitz gives haste, sacrifices at the end step, and draws
why: CR 702.152a
cards:
  - name: Reckless Racer
    cost: "{3}{R}"
    types: [creature]
    power: 3
    toughness: 1
    abilities: [{ kind: blitz, cost: { mana: "{R}" } }]
players:
  A: { battlefield: [5 Mountain], hand: [{ card: Reckless Racer, as: racer }, { card: Reckless Racer, as: racer2 }] }
  B: {}
steps:
  - { by: A, cast: racer, method: blitz }
  - { resolve: all }
  - { by: A, cast: racer2 }
  - { resolve: all }
  - { expect: { racer: { has: [haste] }, racer2: { lacks: [haste] } } }
  - { advance: end }
  - { resolve: all }
  - { expect: { racer: { zone: graveyard }, racer2: { zone: battlefield }, A: { hand: 1 } } }
---
name: An evoked creature enters, triggers, and is sacrificed
why: CR 702.74a
cards:
  - name: Passing Wisp
    cost: "{4}{U}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: evoke, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 3 }]
players:
  A: { battlefield: [Island], hand: [{ card: Passing Wisp, as: wisp }] }
  B: {}
steps:
  - { by: A, cast: wisp, method: evoke }
  - { resolve: all }
  - { expect: { wisp: { zone: graveyard }, A: { life: 23 } } }
---
name: An evoked creature that is blinked in response stays
why: CR 702.74a, 400.7
cards:
  - name: Passing Wisp
    cost: "{4}{U}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: evoke, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 3 }]
  - name: Free Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield }
players:
  A: { battlefield: [Island], hand: [{ card: Passing Wisp, as: wisp }, Free Blink] }
  B: {}
steps:
  - { by: A, cast: wisp, method: evoke }
  - { resolve: top }
  - { by: A, cast: Free Blink, targets: [wisp] }
  - { resolve: all }
  - { expect: { wisp: { zone: battlefield }, A: { life: 26 } } }
---
name: Spectacle needs an opponent to have lost life this turn
why: CR 702.137a
cards:
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Cruel Show
    cost: "{3}{R}"
    types: [sorcery]
    abilities: [{ kind: spectacle, cost: { mana: "{R}" } }, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A: { battlefield: [Mountain], hand: [{ card: Free Ping, as: ping }, Cruel Show, { card: Free Ping, as: ping2 }] }
  B: {}
steps:
  - { by: A, cast: ping, targets: [A] }
  - { resolve: all }
  - { refuse: { by: A, cast: Cruel Show } }
  - { by: A, cast: ping2, targets: [B] }
  - { resolve: all }
  - { by: A, cast: Cruel Show, method: spectacle }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
---
name: Surge needs another spell of one's own this turn
why: CR 702.117a
cards:
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
  - name: Second Wave
    cost: "{3}{U}"
    types: [instant]
    abilities: [{ kind: surge, cost: { mana: "{U}" } }, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A: { battlefield: [Island], hand: [Second Wave, { card: Free Insight, as: insight2 }] }
  B: { hand: [{ card: Free Insight, as: insight }] }
steps:
  - { by: B, cast: insight }
  - { resolve: all }
  - { refuse: { by: A, cast: Second Wave } }
  - { by: A, cast: insight2 }
  - { resolve: all }
  - { by: A, cast: Second Wave, method: surge }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: An alternative cost may have a condition, and is remembered
why: CR 118.9
cards:
  - name: Dark Price
    cost: "{3}{B}"
    types: [instant]
    abilities:
      - kind: alternative_cost
        cost: { actions: [{ do: lose_life, amount: 4 }] }
        if: { amount: { per: { type: land, subtype: Swamp, controller: you } }, is: { min: 1 } }
      - kind: spell
        effects:
          - do: if
            condition: { subject: this, matches: { paid: alternative_cost } }
            effects: [{ do: draw, amount: 1 }]
players:
  A: { hand: [Dark Price, { card: Swamp, as: swamp }] }
  B: {}
steps:
  - { refuse: { by: A, cast: Dark Price } }
  - { by: A, play: swamp }
  - { by: A, cast: Dark Price, method: alternative cost }
  - { resolve: all }
  - { expect: { A: { life: 16, hand: 1 } } }
---
name: A spell may have flash for a higher price
why: CR 601.3c
cards:
  - name: Hasty Rout
    cost: "{1}"
    types: [sorcery]
    abilities:
      - { kind: alternative_cost, with_mana_cost: true, cost: { mana: "{2}" }, flash: true }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
turn: { step: upkeep }
players:
  A: { battlefield: [4 Plains], hand: [{ card: Hasty Rout, as: rout }, { card: Hasty Rout, as: rout2 }] }
  B: {}
steps:
  - { refuse: { by: A, cast: rout, method: mana cost } }
  - { by: A, cast: rout }
  - { resolve: all }
  - { refuse: { by: A, cast: rout2 } }
  - { expect: { A: { life: 21 } } }
---
name: Two alternative costs cannot be combined
why: CR 118.9a
cards:
  - name: Darting Raider
    cost: "{3}{R}"
    types: [creature]
    power: 3
    toughness: 1
    abilities: [{ kind: dash, cost: { mana: "{R}" } }]
players:
  A: { battlefield: [Mountain, Omniscience], hand: [{ card: Darting Raider, as: raider }] }
  B: {}
steps:
  - { refuse: { by: A, cast: raider, method: [free, dash] } }
  - { by: A, cast: raider, method: free }
  - { resolve: all }
  - { expect: { raider: { lacks: [haste] } } }
---
name: Phyrexian mana is paid with its colour or with 2 life
why: CR 107.4f, 202.3g
cards:
  - { name: Grafted Cub, cost: "{1}{G/P}", types: [creature], power: 2, toughness: 2 }
players:
  A: { battlefield: [Forest, 2 Island], hand: [{ card: Grafted Cub, as: cub }, { card: Grafted Cub, as: cub2 }] }
  B: {}
steps:
  - { by: A, cast: cub }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, cast: cub2, method: "2 life for {G/P}" }
  - { resolve: all }
  - { expect: { A: { life: 18 }, cub2: { colors: [green], mana_value: 2 } } }
---
name: Life for Phyrexian mana must be there to pay
why: CR 119.4
cards:
  - { name: Grafted Pair, cost: "{B/P}{B/P}", types: [creature], power: 1, toughness: 1 }
players:
  A: { life: 3, hand: [Grafted Pair, { card: Swamp, as: swamp }] }
  B: {}
steps:
  - { refuse: { by: A, cast: Grafted Pair } }
  - { by: A, play: swamp }
  - { by: A, cast: Grafted Pair }
  - { resolve: all }
  - { expect: { A: { life: 1 } } }
---
name: Phyrexian mana in an ability's cost
why: CR 107.4f
cards:
  - name: Grafted Shade
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: activated
        cost: { mana: "{R/P}" }
        effects: [{ do: modify, subject: this, change: { power: 1 }, until: end_of_turn }]
players:
  A: { battlefield: [{ card: Grafted Shade, as: shade }, { card: Mountain, as: mountain }] }
  B: {}
steps:
  - { by: A, activate: shade, method: "2 life for {R/P}" }
  - { resolve: all }
  - { expect: { A: { life: 18 }, shade: { power: 2 }, mountain: { tapped: false } } }
---
name: A monocoloured hybrid symbol is one of its colour or any two
why: CR 107.4e, 202.3f
cards:
  - { name: Pale March, cost: "{2/W}{2/W}", types: [creature], power: 1, toughness: 1 }
players:
  A: { battlefield: [Plains, Island], hand: [{ card: Pale March, as: march }, { card: Forest, as: forest }] }
  B: {}
steps:
  - { refuse: { by: A, cast: march } }
  - { by: A, play: forest }
  - { by: A, cast: march, method: "{2} for {2/W}" }
  - { resolve: all }
  - { expect: { march: { mana_value: 4, colors: [white] }, forest: { tapped: true } } }
---
name: X may be the mana value of a discarded card, though no smaller X could be paid
why: CR 107.3a
cards:
  - {
      name: Assay,
      cost: "{X}{G}",
      types: [instant],
      abilities:
        [
          {
            kind: alternative_cost,
            cost:
              {
                actions:
                  [{ do: discard, subject: { choose: { type: any, zone: hand, mana_value: { equals: { of: x } } } } }],
              },
          },
          { kind: spell, effects: [{ do: gain_life, amount: { of: x } }] },
        ],
    }
players:
  A: { hand: [Assay, Centaur Courser] }
  B: {}
steps:
  - { by: A, cast: Assay, method: alternative cost, x: 3 }
  - resolve: all
  - expect: { A: { life: 23, hand: 0 } }
