name: Each player draws as many cards as they themselves discarded
why: CR 608.2e
cards:
  - name: Fresh Start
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
            { do: draw, who: { class: player }, amount: { of: this_way, ref: gone } },
          ]
players:
  A: { hand: [Fresh Start, Forest] }
  B: { hand: [3 Forest] }
  C: {}
steps:
  - { by: A, cast: Fresh Start }
  - resolve: all
  - expect: { A: { hand: [Plains] }, B: { hand: [3 Plains] }, C: { hand: 0 } }
---
name: Each player loses life for the card that they themselves revealed
why: CR 608.2c
cards:
  - name: Grim Preview
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            { do: reveal, who: { class: player }, subject: { top: 1, of: each }, as: shown },
            { do: lose_life, who: { class: player }, amount: { of: mana_value, subject: { ref: shown } } },
          ]
players:
  A: { hand: [Grim Preview], library: [Shock] }
  B: { library: [Centaur Courser] }
  C: {}
steps:
  - { by: A, cast: Grim Preview }
  - resolve: all
  - expect: { A: { life: 19 }, B: { life: 17 }, C: { life: 20 } }
---
name: One player who counts what several did counts all of it
why: CR 608.2c
cards:
  - name: Tithe of Thought
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: discard,
              who: { class: opponent },
              subject: { class: { type: any, zone: hand, owner: each } },
              as: gone,
            },
            { do: gain_life, amount: { of: this_way, ref: gone } },
          ]
players:
  A: { hand: [Tithe of Thought] }
  B: { hand: [3 Forest] }
  C: { hand: [Forest] }
steps:
  - { by: A, cast: Tithe of Thought }
  - resolve: all
  - expect: { A: { life: 24 } }
---
name: Each player puts onto the battlefield what they themselves found
why: CR 608.2e
cards:
  - name: Common Ground
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            { do: search, who: { class: player }, for: { type: land }, as: found },
            { do: move, who: { class: player }, subject: { ref: found }, to: battlefield },
            { do: shuffle, who: { class: player } },
          ]
players:
  A: { hand: [Common Ground], library: [Forest, Shock] }
  B: { library: [Island, Shock] }
steps:
  - { by: A, cast: Common Ground }
  - resolve: all
  - { by: A, answer: [Forest] }
  - { by: B, answer: [Island] }
  - expect: { A: { battlefield: [Forest] }, B: { battlefield: [Island] } }
---
name: A delayed trigger remembers each player's own share
why: CR 603.7a, 608.2c
cards:
  - name: Slow Start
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
            {
              do: delay,
              when: { event: step, step: end },
              until: indefinitely,
              effects: [{ do: draw, who: { class: player }, amount: { of: this_way, ref: gone } }],
            },
          ]
players:
  A: { hand: [Slow Start, Forest] }
  B: { hand: [3 Forest] }
  C: {}
steps:
  - { by: A, cast: Slow Start }
  - resolve: all
  - advance: end
  - resolve: all
  - expect: { A: { hand: 1 }, B: { hand: 3 }, C: { hand: 0 } }
---
name: Those who accept an offer act at once, and only they get what follows from it
why: CR 101.4, 118.12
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
  - name: Open Altar
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              who: { class: player },
              effects: [{ do: sacrifice, subject: { choose: { type: creature } } }],
              if_done: [{ do: draw, who: each, amount: 1 }],
            },
          ]
players:
  A: { battlefield: [Mourning Bell, Walking Corpse], hand: [Open Altar] }
  B: { battlefield: [Walking Corpse] }
  C: { battlefield: [Walking Corpse, Centaur Courser] }
  D: {}
steps:
  - { by: A, cast: Open Altar }
  - resolve: all
  - { by: A, answer: [A/Walking Corpse] }
  - { by: B, answer: false }
  - expect: { A: { graveyard: 0 } }
  - { by: C, answer: [Centaur Courser] }
  - expect:
      A: { life: 21, hand: 1, battlefield: [Mourning Bell] }
      B: { hand: 0, battlefield: [Walking Corpse] }
      C: { hand: 1, battlefield: [Walking Corpse] }
      D: { hand: 0 }
---
name: Those who do not pay suffer at once
why: CR 101.4, 118.12a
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
  - name: Hard Levy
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
              otherwise: [{ do: sacrifice, who: each, subject: { choose: { type: creature } } }],
            },
          ]
players:
  A: { battlefield: [Mourning Bell, Walking Corpse], hand: [Hard Levy] }
  B: { battlefield: [Walking Corpse, Swamp] }
  C: { battlefield: [Walking Corpse, Island] }
  D: { battlefield: [Walking Corpse] }
steps:
  - { by: A, cast: Hard Levy }
  - resolve: all
  - { by: B, answer: false }
  - { by: C, answer: true }
  - expect:
      A: { life: 21, controls: { Walking Corpse: 1 } }
      B: { graveyard: [Walking Corpse] }
      C: { graveyard: 0 }
      D: { graveyard: [Walking Corpse] }
      Island: { tapped: true }
---
name: Two players may accept an offer that two others decline
why: CR 101.4, 118.12a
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
  - name: Flesh or Blood
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              who: { class: player },
              effects: [{ do: sacrifice, subject: { choose: { type: creature } } }],
              otherwise: [{ do: lose_life, who: each, amount: { per: { type: creature, controller: each } } }],
            },
          ]
players:
  A: { battlefield: [Mourning Bell, Walking Corpse], hand: [Flesh or Blood] }
  B: { battlefield: [2 Walking Corpse] }
  C: { battlefield: [Walking Corpse] }
  D: { battlefield: [3 Walking Corpse] }
steps:
  - { by: A, cast: Flesh or Blood }
  - resolve: all
  - { by: A, answer: [A/Walking Corpse] }
  - { by: B, answer: false }
  - { by: C, answer: [C/Walking Corpse] }
  - { by: D, answer: false }
  - expect: { A: { life: 21 }, B: { life: 18 }, C: { life: 20, battlefield: 0 }, D: { life: 17 } }
---
name: Lands that several players choose to put down enter together, each under its own player
why: CR 101.4, 110.2a
cards:
  - name: Survey Post
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: triggered,
          when: { event: move, subject: { class: { type: land } }, to: battlefield, one_or_more: true },
          effects: [{ do: gain_life, amount: 1 }],
        },
      ]
  - name: Land Rush
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              who: { class: player },
              effects: [{ do: move, subject: { choose: { type: land, zone: hand, owner: each } }, to: battlefield }],
            },
          ]
players:
  A: { battlefield: [Survey Post], hand: [Land Rush, Forest] }
  B: { hand: [Island] }
steps:
  - { by: A, cast: Land Rush }
  - resolve: all
  - { by: A, answer: [Forest] }
  - { by: B, answer: [Island] }
  - expect: { A: { life: 21, battlefield: [Survey Post, Forest] }, B: { battlefield: [Island] } }
---
name: What follows an accepted offer reads that player's own result
why: CR 118.12
cards:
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
steps:
  - { by: A, cast: Last Meal }
  - resolve: all
  - { by: A, answer: [Walking Corpse] }
  - { by: B, answer: [Centaur Courser] }
  - expect: { A: { life: 22 }, B: { life: 23 } }
---
name: An offer in a delayed trigger is taken up at once
why: CR 101.4, 603.7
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
  - name: Dusk Altar
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: delay,
              when: { event: step, step: end },
              until: indefinitely,
              effects:
                [
                  {
                    do: may,
                    who: { class: opponent },
                    effects: [{ do: sacrifice, subject: { choose: { type: creature } } }],
                    otherwise: [{ do: lose_life, who: each, amount: 3 }],
                  },
                ],
            },
          ]
players:
  A: { battlefield: [Mourning Bell], hand: [Dusk Altar] }
  B: { battlefield: [Walking Corpse] }
  C: { battlefield: [Centaur Courser] }
  D: {}
steps:
  - { by: A, cast: Dusk Altar }
  - resolve: all
  - advance: end
  - resolve: all
  - { by: B, answer: [Walking Corpse] }
  - { by: C, answer: [Centaur Courser] }
  - expect: { A: { life: 21 }, B: { life: 20, battlefield: 0 }, C: { life: 20, battlefield: 0 }, D: { life: 17 } }
---
name: Those who decline together each get a delayed trigger of their own
why: CR 118.12a, 603.7
cards:
  - name: Late Fee
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: may,
              who: { class: opponent },
              effects: [{ do: sacrifice, subject: { choose: { type: creature } } }],
              otherwise:
                [
                  {
                    do: delay,
                    when: { event: step, step: end },
                    until: indefinitely,
                    effects: [{ do: lose_life, who: each, amount: 3 }],
                  },
                ],
            },
          ]
players:
  A: { hand: [Late Fee] }
  B: {}
  C: { battlefield: [Centaur Courser] }
  D: {}
steps:
  - { by: A, cast: Late Fee }
  - resolve: all
  - { by: C, answer: [Centaur Courser] }
  - advance: end
  - resolve: all
  - expect: { B: { life: 17 }, C: { life: 20 }, D: { life: 17 } }
---
name: An offer that is repeated is answered afresh each time
why: CR 101.4, 608.2f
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
  - name: Rolling Levy
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: for_each,
              subject: { class: { type: land, controller: you } },
              effects:
                [
                  {
                    do: may,
                    who: { class: opponent },
                    effects: [{ do: sacrifice, subject: { choose: { type: creature } } }],
                    otherwise: [{ do: lose_life, who: each, amount: 3 }],
                  },
                ],
            },
          ]
players:
  A: { battlefield: [Mourning Bell, 2 Swamp], hand: [Rolling Levy] }
  B: { battlefield: [2 Walking Corpse] }
  C: { battlefield: [Walking Corpse] }
  D: { battlefield: [Centaur Courser] }
steps:
  - { by: A, cast: Rolling Levy }
  - resolve: all
  - { by: B, answer: [B/Walking Corpse] }
  - { by: C, answer: [C/Walking Corpse] }
  - { by: D, answer: false }
  - { by: B, answer: [B/Walking Corpse] }
  - { by: D, answer: [Centaur Courser] }
  - expect: { A: { life: 22 }, B: { life: 20, battlefield: 0 }, C: { life: 17 }, D: { life: 17, battlefield: 0 } }
---
name: Each attacker has its own defending player
why: CR 802.2a
cards:
  - name: Overrun the Fields
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: modify,
              subject: { class: { type: creature, attacking: true } },
              change: { power: { per: { type: land, controller: defending_player } } },
              until: end_of_turn,
            },
          ]
players:
  A: { battlefield: [Walking Corpse, Centaur Courser], hand: [Overrun the Fields] }
  B: { battlefield: [Forest] }
  C: { battlefield: [4 Forest] }
steps:
  - { by: A, attack: { Walking Corpse: B, Centaur Courser: C } }
  - { by: A, cast: Overrun the Fields }
  - resolve: all
  - expect: { Walking Corpse: { power: 3 }, Centaur Courser: { power: 7 } }
---
name: The defending player is that of the attacker which dealt the damage, though it has died
why: CR 508.5
cards:
  - name: War Drum
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: triggered,
          when:
            {
              event: damage,
              source: { class: { type: creature, controller: you } },
              subject: { class: { type: creature, blocking: true } },
            },
          effects: [{ do: lose_life, who: defending_player, amount: 2 }],
        },
      ]
players:
  A: { battlefield: [War Drum, Walking Corpse] }
  B: {}
  C: { battlefield: [Centaur Courser] }
steps:
  - { by: A, attack: { Walking Corpse: C } }
  - { by: C, block: { Centaur Courser: Walking Corpse } }
  - advance: combat_damage
  - resolve: all
  - expect: { Walking Corpse: { zone: graveyard }, B: { life: 20 }, C: { life: 18 } }
---
name: Players who each pick between two actions take them at once
why: CR 608.2e
cards:
  - name: Death Watcher
    types: [enchantment]
    abilities:
      - kind: triggered
        when:
          { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard, one_or_more: true }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Hard Terms
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - do: may
            who: { class: opponent }
            effects:
              - do: either
                options:
                  - [{ do: sacrifice, subject: { choose: { type: creature } } }]
                  - [{ do: discard, subject: { choose: { type: any, zone: hand } } }]
            otherwise: [{ do: lose_life, who: each, amount: 3 }]
players:
  A: { battlefield: [Death Watcher], hand: [Hard Terms] }
  B: { battlefield: [Walking Corpse] }
  C: { battlefield: [Centaur Courser] }
steps:
  - { by: A, cast: Hard Terms }
  - resolve: all
  - { by: B, answer: true }
  - { by: C, answer: true }
  - expect: { A: { life: 21 }, B: { graveyard: 1, life: 20 }, C: { graveyard: 1 } }
