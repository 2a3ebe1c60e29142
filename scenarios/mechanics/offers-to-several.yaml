name: Each player is offered their own share of what they all revealed
why: CR 608.2e
cards:
  - name: Shared Glimpse
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            { do: reveal, who: { class: player }, subject: { top: 1, of: each }, as: shown },
            { do: may, who: { class: player }, effects: [{ do: move, subject: { ref: shown }, to: battlefield }] },
          ]
players:
  A: { hand: [Shared Glimpse], library: [Forest] }
  B: { library: [Island] }
steps:
  - { by: A, cast: Shared Glimpse }
  - resolve: all
  - { by: A, answer: true }
  - { by: B, answer: false }
  - expect: { A: { battlefield: [Forest] }, B: { library: [Island] } }
---
name: Each player picks from their own share of what they all milled
why: CR 608.2e
cards:
  - name: Shared Dig
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            { do: mill, who: { class: player }, amount: 2, as: milled },
            {
              do: may,
              who: { class: player },
              effects: [{ do: move, subject: { choose: { type: land, among: milled } }, to: hand }],
            },
          ]
players:
  A: { hand: [Shared Dig], library: [Forest, Swamp] }
  B: { library: [Island, Mountain] }
steps:
  - { by: A, cast: Shared Dig }
  - resolve: all
  - refuse: { by: A, answer: [Island] }
  - { by: A, answer: [Forest] }
  - { by: B, answer: [Island] }
  - expect: { A: { hand: [Forest] }, B: { hand: [Island] } }
---
name: A lone opponent reads their own share, as several would
why: CR 608.2c
cards:
  - name: Bitter Start
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: discard,
              who: { class: player },
              subject: { class: { type: any, zone: hand, owner: each } },
              as: gone,
            },
            { do: lose_life, who: { class: opponent }, amount: { of: this_way, ref: gone } },
          ]
players:
  A: { hand: [Bitter Start, Forest] }
  B: { hand: [3 Forest] }
steps:
  - { by: A, cast: Bitter Start }
  - resolve: all
  - expect: { B: { life: 17 } }
---
name: Those who accept an offer with a result of their own still act at once
why: CR 101.4
cards:
  - {
      name: Mourning Bell,
      types: [enchantment],
      abilities:
        [
          {
            kind: triggered,
            when:
              {
                event: move,
                subject: { class: { type: creature } },
                from: battlefield,
                to: graveyard,
                one_or_more: true,
              },
            effects: [{ do: gain_life, amount: 1 }],
          },
        ],
    }
  - name: Last Meal
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              who: { class: player },
              effects: [{ do: sacrifice, subject: { choose: { type: creature } }, as: meal }],
              if_done: [{ do: gain_life, who: each, amount: { of: power, subject: { ref: meal } } }],
            },
          ]
players:
  A: { battlefield: [Walking Corpse], hand: [Last Meal] }
  B: { battlefield: [Centaur Courser] }
  C: { battlefield: [Mourning Bell] }
steps:
  - { by: A, cast: Last Meal }
  - resolve: all
  - { by: A, answer: [Walking Corpse] }
  - { by: B, answer: [Centaur Courser] }
  - expect: { C: { life: 21 } }
---
name: A player who did not take an offer has no share of its result
why: CR 608.2c
cards:
  - name: Open Exchange
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              who: { class: player },
              effects: [{ do: discard, subject: { class: { type: any, zone: hand, owner: each } }, as: gone }],
            },
            { do: draw, who: { class: player }, amount: { of: this_way, ref: gone } },
          ]
players:
  A: { hand: [Open Exchange, Forest] }
  B: { hand: [3 Forest] }
  C: { hand: [2 Forest] }
steps:
  - { by: A, cast: Open Exchange }
  - resolve: all
  - { by: A, answer: true }
  - { by: B, answer: true }
  - { by: C, answer: false }
  - expect: { A: { hand: [Plains] }, B: { hand: [3 Plains] }, C: { hand: [2 Forest] } }
---
name: All who accept act before one who declines, whatever their seats
why: CR 118.12a, 608.2e
cards:
  - name: Shakedown
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: may
            who: { class: opponent }
            effects: [{ do: discard, subject: { choose: { type: any, zone: hand, not: { type: land } } } }]
            otherwise: [{ do: discard, who: each, subject: { choose: { type: any, zone: hand }, count: 2 } }]
players:
  A: { hand: [Shakedown] }
  B: { hand: [Island, Swamp, Mountain] }
  C: { hand: [Shock, Forest] }
steps:
  - { by: A, cast: Shakedown }
  - resolve: all
  - { by: C, answer: [Shock] }
  - expect: { C: { graveyard: [Shock] }, B: { graveyard: 0 } }
  - { by: B, answer: [Island, Swamp] }
  - expect: { B: { hand: [Mountain] } }
---
name: A lone taker and a lone decliner each deal with their own share
why: CR 608.2e
cards:
  - name: Keep or Lose
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: reveal, who: { class: player }, subject: { top: 1, of: each }, as: shown }
          - do: may
            who: { class: player }
            effects: [{ do: move, subject: { ref: shown }, to: hand }]
            otherwise: [{ do: move, who: each, subject: { ref: shown }, to: exile }]
players:
  A: { hand: [Keep or Lose], library: [Forest] }
  B: { library: [Island] }
steps:
  - { by: A, cast: Keep or Lose }
  - resolve: all
  - { by: A, answer: true }
  - { by: B, answer: false }
  - expect: { A: { hand: [Forest] }, B: { exile: [Island] } }
