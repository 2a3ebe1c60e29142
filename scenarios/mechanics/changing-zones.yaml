name: The card that a creature became in dying is not another card
why: CR 400.7e
cards:
  - name: Grave Porter
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        {
          kind: triggered,
          when: { event: move, subject: this, from: battlefield, to: graveyard },
          effects:
            [
              {
                do: move,
                subject: { target: { type: any, zone: graveyard, owner: you, except_this: true } },
                to: hand,
              },
            ],
        },
      ]
players:
  A: { battlefield: [Grave Porter, Mountain], hand: [Shock], graveyard: [Forest] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [Grave Porter] }
  - resolve: all
  - refuse: { by: A, answer: [Grave Porter] }
  - { by: A, answer: [Forest] }
  - expect: { A: { hand: [Forest] } }
---
name: A spell that has been countered may still be copied
why: CR 608.2h, 707.10
cards:
  - name: Echo Glass
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: triggered,
          when: { event: cast, player: you },
          effects: [{ do: may, effects: [{ do: copy, subject: event_subject }] }],
        },
      ]
  - name: Small Mercy
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: 1 }]
players:
  A: { battlefield: [Echo Glass], hand: [Small Mercy] }
  B: { battlefield: [3 Island], hand: [Cancel] }
steps:
  - { by: A, cast: Small Mercy }
  - { by: B, cast: Cancel, targets: [Small Mercy] }
  - resolve: all
  - { by: A, answer: true }
  - expect: { A: { life: 21 } }
---
name: A creature that has left is one of "each of them", as it last was
why: CR 608.2h
cards:
  - name: Casting Mold
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: triggered,
          when:
            {
              event: move,
              subject: { class: { type: creature, controller: opponent } },
              to: battlefield,
              one_or_more: true,
            },
          effects: [{ do: for_each, subject: event_subject, effects: [{ do: create, enters: { copy: each } }] }],
        },
      ]
  - name: Two Cats
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 2, token: { types: [creature], subtypes: [Cat], power: 1, toughness: 1 } }]
players:
  A: { battlefield: [Mountain], hand: [Two Cats, Shock] }
  B: { battlefield: [Casting Mold] }
steps:
  - { by: A, cast: Two Cats }
  - resolve: top
  - { by: A, cast: Shock, targets: [Cat] }
  - resolve: all
  - expect: { A: { controls: { Cat: 1 } }, B: { controls: { Cat: 2 } } }
---
name: A copy of "the exiled card" is made for each card that was exiled
why: CR 607.3
cards:
  - name: Wax Press
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: activated,
          cost: { mana: "{0}" },
          effects: [{ do: move, subject: { target: { type: creature } }, to: exile }],
        },
        {
          kind: activated,
          cost: { tap: true },
          effects: [{ do: create, enters: { copy: { class: { type: any, zone: exile, exiled_with_this: true } } } }],
        },
      ]
players:
  A: { battlefield: [Wax Press] }
  B: { battlefield: [Walking Corpse, Centaur Courser] }
steps:
  - { by: A, activate: Wax Press, targets: [Walking Corpse] }
  - { by: A, activate: Wax Press, targets: [Centaur Courser] }
  - resolve: all
  - { by: A, activate: Wax Press, ability: 2 }
  - resolve: all
  - expect: { A: { battlefield: [Wax Press, Walking Corpse, Centaur Courser] } }
---
name: A card that is returned to a hand is read as it last was in the graveyard
why: CR 608.2h
cards:
  - {
      name: Barrow Heap,
      cost: "{B}",
      types: [creature],
      power: "*",
      toughness: 1,
      abilities:
        [
          {
            kind: static,
            defining: true,
            subject: this,
            change: { base: { power: { per: { type: creature, zone: graveyard, owner: you } } } },
          },
        ],
    }
  - name: Fond Recall
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            { do: move, subject: { target: { type: creature, zone: graveyard, owner: you } }, to: hand },
            { do: gain_life, amount: { of: power, subject: { ref: target } } },
          ]
players:
  A: { hand: [Fond Recall], graveyard: [Barrow Heap, Walking Corpse] }
  B: {}
steps:
  - { by: A, cast: Fond Recall, targets: [Barrow Heap] }
  - resolve: all
  - expect: { A: { life: 22 } }
---
name: What was put into a graveyard from anywhere is the card as it arrived there
why: CR 603.6c
cards:
  - name: Count the Fallen
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: gain_life,
              amount:
                {
                  of: happened,
                  event: { event: move, subject: { class: { type: land, zone: anywhere } }, to: graveyard },
                },
            },
          ]
players:
  A: { battlefield: [Mountain, { card: Forest, face_down: true, as: hidden }], hand: [Shock, Count the Fallen] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [hidden] }
  - resolve: all
  - { by: A, cast: Count the Fallen }
  - resolve: all
  - expect: { A: { life: 21 } }
---
name: Damage that is prevented from a spell is prevented from the permanent that it becomes
why: CR 400.7c
cards:
  - name: Cinder Imp
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        {
          kind: triggered,
          when: { event: move, subject: this, to: battlefield },
          effects: [{ do: damage, subject: { class: opponent }, amount: 2 }],
        },
      ]
  - name: Muffle Flame
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: replace,
              when: { event: damage, source: { target: { type: any, zone: stack } } },
              prevent: all,
              until: end_of_turn,
            },
          ]
players:
  A: { hand: [2 Cinder Imp] }
  B: { hand: [Muffle Flame] }
steps:
  - { by: A, cast: Cinder Imp }
  - { by: B, cast: Muffle Flame, targets: [Cinder Imp] }
  - resolve: all
  - expect: { B: { life: 20 } }
  - { by: A, cast: Cinder Imp }
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: A spell that gains modular enters with its counters
why: CR 400.7a, 614.12
cards:
  - name: Prism Rack
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: triggered,
          when: { event: cast, player: you },
          effects:
            [
              {
                do: modify,
                subject: event_subject,
                change: { gain: [{ kind: modular, amount: 2 }] },
                until: indefinitely,
              },
            ],
        },
      ]
  - { name: Bog Stag, cost: "{B}{G}", types: [creature], power: 2, toughness: 2 }
players:
  A: { battlefield: [Prism Rack, Swamp, Forest], hand: [Bog Stag] }
  B: {}
steps:
  - { by: A, cast: Bog Stag }
  - resolve: all
  - expect: { Bog Stag: { counters: { "+1/+1": 2 } } }
---
name: A permanent that enters under another player was not cast by them
why: CR 109.5
cards:
  - {
      name: Waylay,
      cost: "{0}",
      types: [instant],
      abilities:
        [
          {
            kind: spell,
            effects:
              [
                {
                  do: replace,
                  when: { event: move, subject: { class: { type: creature, controller: opponent } }, to: battlefield },
                  enters: { controller: you },
                  until: end_of_turn,
                },
              ],
          },
        ],
    }
  - name: Proud Herald
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        {
          kind: triggered,
          when: { event: move, subject: this, to: battlefield },
          if: { subject: this, matches: { history: was_cast } },
          effects: [{ do: gain_life, amount: 1 }],
        },
      ]
players:
  A: { hand: [2 Proud Herald] }
  B: { hand: [Waylay] }
steps:
  - { by: A, cast: Proud Herald }
  - resolve: all
  - { by: A, cast: Proud Herald }
  - { by: B, cast: Waylay }
  - resolve: all
  - expect: { A: { life: 21 }, B: { life: 20, battlefield: [Proud Herald] } }
---
name: The player of an entry is the one under whom it entered, whoever put it there or has it now
why: CR 110.2a, 603.2
cards:
  - name: Gate Toll
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: triggered,
          when: { event: move, subject: { class: { type: creature } }, to: battlefield },
          effects: [{ do: lose_life, who: event_player, amount: 2 }],
        },
      ]
  - name: Send Home
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: move,
              subject: { target: { type: creature, zone: graveyard } },
              to: battlefield,
              enters: { controller: owner },
            },
          ]
  - name: Lure Away
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [{ do: modify, subject: { target: { type: creature } }, change: { controller: you }, until: indefinitely }]
players:
  A: { battlefield: [Gate Toll], hand: [Send Home] }
  B: { graveyard: [Walking Corpse] }
  C: { hand: [Lure Away] }
steps:
  - { by: A, cast: Send Home, targets: [Walking Corpse] }
  - resolve: top
  - { by: C, cast: Lure Away, targets: [Walking Corpse] }
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 18 }, C: { life: 20, battlefield: [Walking Corpse] } }
---
name: A card that is both targets is moved only by the first instruction
why: CR 400.7
cards:
  - name: Twofold Rescue
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: creature, zone: graveyard } }, to: battlefield }
          - { do: move, subject: { target: { type: permanent, zone: graveyard }, as: second }, to: hand }
players:
  A: { hand: [Twofold Rescue], graveyard: [Walking Corpse] }
  B: {}
steps:
  - { by: A, cast: Twofold Rescue }
  - resolve: all
  - expect: { Walking Corpse: { zone: battlefield } }
---
name: A card exiled from a graveyard has the power that it had there
why: CR 608.2h
cards:
  - name: Bone Heap
    types: [creature]
    power: "*"
    toughness: 1
    abilities:
      - {
          kind: static,
          subject: this,
          defining: true,
          change: { base: { power: { per: { type: creature, zone: graveyard } } } },
        }
  - name: Last Rites
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: creature, zone: graveyard } }, to: exile }
          - { do: gain_life, amount: { of: power, subject: { ref: target } } }
players:
  A: { hand: [Last Rites], graveyard: [Bone Heap, Walking Corpse] }
  B: {}
steps:
  - { by: A, cast: Last Rites, targets: [Bone Heap] }
  - resolve: all
  - expect: { A: { life: 22 } }
---
name: An Aura that could not enchant the creature cannot be picked to enter attached to it
why: CR 303.4i
cards:
  - { name: Root Charm, types: [enchantment], subtypes: [Aura], abilities: [{ kind: enchant, what: { type: land } }] }
  - name: Charm Wearer
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: may
            effects:
              - do: move
                subject: { choose: { type: enchantment, subtype: Aura, zone: hand, owner: you } }
                to: battlefield
                enters: { attached_to: this }
            otherwise: [{ do: lose_life, amount: 2 }]
players:
  A: { battlefield: [Charm Wearer, Forest], hand: [Root Charm] }
  B: {}
steps:
  - { by: A, activate: Charm Wearer }
  - resolve: all
  - expect: { question: none, A: { life: 18 } }
---
name: Where several things could be attached to, the player picks one
why: CR 301.5c
cards:
  - name: Twin Banner
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: attach, subject: this, to: { class: { type: creature, controller: you } } }]
players:
  A: { battlefield: [Twin Banner, Walking Corpse, Centaur Courser] }
  B: {}
steps:
  - { by: A, activate: Twin Banner }
  - resolve: all
  - { by: A, answer: [Centaur Courser] }
  - expect: { Twin Banner: { attached_to: Centaur Courser } }
---
name: A permanent does not count itself in how it would enter
why: CR 614.12
cards:
  - name: Waking Idol
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: this
        while: { amount: { per: { type: artifact, controller: you } }, is: { min: 1 } }
        change: { types: { add: [creature] }, base: { power: 3, toughness: 3 } }
  - name: Slow Gate
    types: [enchantment]
    abilities:
      - {
          kind: replacement,
          when: { event: move, subject: { class: { type: creature } }, to: battlefield },
          enters: { tapped: true },
        }
players:
  A: { hand: [Waking Idol] }
  B: { battlefield: [Slow Gate] }
steps:
  - { by: A, cast: Waking Idol }
  - resolve: all
  - expect: { Waking Idol: { tapped: false, power: 3 } }
---
name: A commander that goes to the command zone was returned for "if you do", though not "this way"
why: CR 118.12, 903.9b
cards:
  - name: Call Home
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: creature } }, to: hand, as: returned }
          - do: if
            condition: { amount: { of: this_way, ref: returned, or_diverted: true }, is: { min: 1 } }
            effects: [{ do: gain_life, amount: 3 }]
          - { do: draw, amount: { of: this_way, ref: returned } }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse, commander: true }], hand: [Call Home] }
  B: {}
steps:
  - { by: A, cast: Call Home, targets: [corpse] }
  - resolve: all
  - { by: A, answer: true }
  - expect: { corpse: { zone: command }, A: { life: 23, hand: 0 } }
