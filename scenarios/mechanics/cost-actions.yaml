name: X is announced for a flashback cost that has it only in an action
why: CR 107.3a
cards:
  - {
      name: Ash Tribute,
      cost: "{X}{R}",
      types: [sorcery],
      abilities:
        [
          { kind: spell, effects: [{ do: gain_life, amount: { of: x } }] },
          {
            kind: flashback,
            cost: { actions: [{ do: sacrifice, subject: { choose: { type: land }, count: { of: x } } }] },
          },
        ],
    }
players:
  A: { battlefield: [3 Mountain], graveyard: [Ash Tribute] }
  B: {}
steps:
  - refuse: { by: A, cast: Ash Tribute, x: 4 }
  - { by: A, cast: Ash Tribute, x: 2, pay: [2 Mountain] }
  - resolve: all
  - expect: { A: { life: 22, battlefield: [Mountain], exile: [Ash Tribute] } }
---
name: An ability removes X counters, and no more than there are
why: CR 107.3a, 118.3
cards:
  - name: Spark Jar
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: activated,
          cost: { mana: "{X}", actions: [{ do: remove_counters, subject: this, counter: charge, amount: { of: x } }] },
          effects: [{ do: damage, subject: { target: any }, amount: { of: x } }],
        },
      ]
players:
  A: { battlefield: [5 Mountain, { card: Spark Jar, counters: { charge: 3 } }] }
  B: {}
steps:
  - refuse: { by: A, activate: Spark Jar, x: 4, targets: [B] }
  - { by: A, activate: Spark Jar, x: 2, targets: [B] }
  - resolve: all
  - expect: { B: { life: 18 }, Spark Jar: { counters: { charge: 1 } } }
---
name: X life is paid, and no more than the player has
why: CR 107.3a, 119.4
cards:
  - {
      name: Leech Rite,
      cost: "{X}{B}",
      types: [sorcery],
      abilities:
        [
          { kind: spell, effects: [{ do: mill, amount: { of: x } }] },
          { kind: flashback, cost: { actions: [{ do: lose_life, amount: { of: x } }] } },
        ],
    }
players:
  A: { life: 5, graveyard: [Leech Rite] }
  B: {}
steps:
  - refuse: { by: A, cast: Leech Rite, x: 6 }
  - { by: A, cast: Leech Rite, x: 4 }
  - resolve: all
  - expect: { A: { life: 1, graveyard: 4 } }
---
name: X in an action is chosen before the targets that depend on it
why: CR 601.2b, 601.2c
cards:
  - name: Paper Snare
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: activated,
          cost:
            {
              mana: "{X}",
              actions: [{ do: discard, subject: { choose: { type: any, zone: hand }, count: { of: x } } }],
            },
          effects: [{ do: destroy, subject: { target: { type: creature, mana_value: { equals: { of: x } } } } }],
        },
      ]
players:
  A: { battlefield: [Paper Snare, 3 Swamp], hand: [2 Forest] }
  B: { battlefield: [Walking Corpse, Centaur Courser] }
steps:
  - refuse: { by: A, activate: Paper Snare, x: 2, targets: [Centaur Courser] }
  - { by: A, activate: Paper Snare, x: 2, targets: [Walking Corpse] }
  - resolve: all
  - expect: { A: { hand: 0 }, Walking Corpse: { zone: graveyard } }
---
name: A mana ability adds as much as the counters that were removed for X
why: CR 107.3a, 605.1a
cards:
  - name: Mana Cistern
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: activated,
          cost:
            {
              mana: "{X}",
              tap: true,
              actions: [{ do: remove_counters, subject: this, counter: charge, amount: { of: x } }],
            },
          effects: [{ do: add_mana, mana: "{G}", amount: { of: x } }],
        },
      ]
players:
  A: { battlefield: [2 Swamp, { card: Mana Cistern, counters: { charge: 3 } }] }
  B: {}
steps:
  - { by: A, activate: Mana Cistern, x: 2 }
  - expect: { A: { pool: [2 green] }, Mana Cistern: { counters: { charge: 1 } } }
---
name: A discount for a target pays for an X above one that cannot be paid
why: CR 601.2f
cards:
  - {
      name: Tidal Claim,
      cost: "{X}{U}",
      types: [sorcery],
      abilities:
        [
          {
            kind: static,
            zone: stack,
            subject: this,
            change: { rules: [{ rule: cost_change, generic: -3 }] },
            while: { subject: this, matches: { targets: { class: { type: creature, tapped: true } } } },
          },
          {
            kind: spell,
            effects: [{ do: destroy, subject: { target: { type: creature, mana_value: { equals: { of: x } } } } }],
          },
        ],
    }
players:
  A: { battlefield: [Island], hand: [Tidal Claim] }
  B: { battlefield: [Walking Corpse, { card: Centaur Courser, tapped: true }] }
steps:
  - refuse: { by: A, cast: Tidal Claim, x: 2, targets: [Walking Corpse] }
  - { by: A, cast: Tidal Claim, x: 3, targets: [Centaur Courser] }
  - resolve: all
  - expect: { Centaur Courser: { zone: graveyard } }
---
name: The sacrifices of one cost are one event, in whichever order they are written
why: CR 603.2c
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
  - name: Pyre Twin
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        {
          kind: activated,
          cost:
            {
              actions:
                [
                  { do: sacrifice, subject: this },
                  { do: sacrifice, subject: { choose: { type: creature, except_this: true } } },
                ],
            },
          effects: [{ do: draw, amount: 1 }],
        },
      ]
  - name: Urn Twin
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        {
          kind: activated,
          cost:
            {
              actions:
                [
                  { do: sacrifice, subject: { choose: { type: creature, except_this: true } } },
                  { do: sacrifice, subject: { choose: { type: land } } },
                  { do: sacrifice, subject: this },
                ],
            },
          effects: [{ do: draw, amount: 1 }],
        },
      ]
players:
  A: { battlefield: [Mourning Bell, Pyre Twin, Urn Twin, Walking Corpse, Centaur Courser, Forest] }
  B: {}
steps:
  - { by: A, activate: Pyre Twin, pay: [Walking Corpse] }
  - resolve: all
  - expect: { A: { life: 21, graveyard: [Pyre Twin, Walking Corpse] } }
  - { by: A, activate: Urn Twin }
  - resolve: all
  - expect: { A: { life: 22, hand: 2, battlefield: [Mourning Bell] } }
---
name: An empty hand can be revealed as a cost
why: CR 118.3
cards:
  - {
      name: Open Palm,
      cost: "{G}",
      types: [sorcery],
      abilities:
        [
          {
            kind: alternative_cost,
            cost: { actions: [{ do: reveal, subject: { class: { type: any, zone: hand, owner: you } } }] },
          },
          { kind: spell, effects: [{ do: gain_life, amount: 1 }] },
        ],
    }
players:
  A: { hand: [Open Palm] }
  B: {}
steps:
  - { by: A, cast: Open Palm, method: alternative cost }
  - resolve: all
  - expect: { A: { life: 21 } }
---
name: A counter cannot be removed from a permanent that has none
why: CR 118.12, 608.2d
cards:
  - name: Cash In
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              effects: [{ do: remove_counters, subject: { choose: { type: creature, controller: you } }, amount: 1 }],
              if_done: [{ do: draw, amount: 1 }],
            },
          ]
players:
  A: { battlefield: [Walking Corpse, { card: Centaur Courser, counters: { "+1/+1": 1 } }], hand: [Cash In] }
  B: {}
steps:
  - { by: A, cast: Cash In }
  - resolve: all
  - refuse: { by: A, answer: [Walking Corpse] }
  - { by: A, answer: [Centaur Courser] }
  - expect: { A: { hand: 1 }, Centaur Courser: { power: 3 } }
---
name: A card exiled to cast a spell is exiled with the permanent that it becomes
why: CR 607.2q
cards:
  - name: Cradle Thief
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        { kind: activated, cost: { tap: true }, effects: [{ do: move, subject: { top: 1 }, to: exile }] },
        {
          kind: additional_cost,
          cost: { actions: [{ do: move, subject: { choose: { type: creature, controller: you } }, to: exile }] },
        },
        {
          kind: triggered,
          when: { event: move, subject: this, from: battlefield },
          effects: [{ do: move, subject: { class: { type: any, zone: exile, exiled_with_this: true } }, to: hand }],
        },
      ]
players:
  A: { battlefield: [Walking Corpse, Mountain], hand: [Cradle Thief, Shock] }
  B: {}
steps:
  - { by: A, cast: Cradle Thief }
  - resolve: all
  - { by: A, cast: Shock, targets: [Cradle Thief] }
  - resolve: all
  - expect: { A: { hand: [Walking Corpse] } }
---
name: A cost change reads the spell whose cost it changes
why: CR 601.2f
cards:
  - name: Echo Locket
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: static,
          subject: { class: { type: any, zone: stack, controller: you } },
          change:
            {
              rules:
                [
                  {
                    rule: cost_change,
                    generic:
                      {
                        per: { type: any, zone: graveyard, owner: you, shares: { trait: name, with: each } },
                        times: -1,
                      },
                  },
                ],
            },
        },
      ]
players:
  A:
    {
      battlefield: [Echo Locket, Forest, Swamp],
      hand: [Centaur Courser, Walking Corpse],
      graveyard: [2 Centaur Courser],
    }
  B: {}
steps:
  - { by: A, cast: Centaur Courser }
  - resolve: all
  - expect: { A: { controls: { Centaur Courser: 1 } }, Swamp: { tapped: false } }
  - refuse: { by: A, cast: Walking Corpse }
