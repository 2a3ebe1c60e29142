name: '"That creature" is the one that was enchanted when its controller''s step began'
why: CR 608.2c, 608.2k
cards:
  - name: Slow Wasting
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: triggered
        when: { event: step, step: end, player: { controller_of: attached } }
        effects:
          - { do: put_counters, amount: 1, counter: "-0/-1", subject: event_subject }
          - { do: tap, subject: attached }
      - {
          kind: activated,
          cost: { mana: "{0}" },
          effects: [{ do: attach, subject: this, to: { target: { type: creature } } }],
        }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: first }
      - { card: Centaur Courser, as: second }
      - { card: Slow Wasting, attached_to: first }
  B: {}
steps:
  - advance: end
  - { by: A, activate: Slow Wasting, targets: [second] }
  - resolve: all
  - expect:
      first: { toughness: 1, tapped: false }
      second: { toughness: 3, tapped: true }
---
name: A shield stays on the creature that was enchanted when it was made
why: CR 608.2h, 615.7
cards:
  - name: Roving Ward
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          [{ do: replace, when: { event: damage, subject: attached }, prevent: all, shield: 2, until: end_of_turn }]
      - {
          kind: activated,
          cost: { mana: "{0}" },
          effects: [{ do: attach, subject: this, to: { target: { type: creature } } }],
        }
players:
  A:
    battlefield:
      - 2 Mountain
      - { card: Walking Corpse, as: first }
      - { card: Centaur Courser, as: second }
      - { card: Roving Ward, attached_to: first }
    hand: [2 Shock]
  B: {}
steps:
  - { by: A, activate: Roving Ward }
  - resolve: all
  - { by: A, activate: Roving Ward, ability: 2, targets: [second] }
  - resolve: all
  - { by: A, cast: Shock, targets: [second] }
  - resolve: all
  - { by: A, cast: Shock, targets: [first] }
  - resolve: all
  - expect:
      first: { zone: battlefield, damage: 0 }
      second: { damage: 2 }
---
name: A delayed trigger waits for the creature that was equipped when it was made
why: CR 603.7c, 608.2h
cards:
  - name: Mourning Band
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: delay
            when: { event: move, subject: attached, from: battlefield, to: graveyard }
            until: end_of_turn
            effects: [{ do: gain_life, amount: 3 }]
      - {
          kind: activated,
          cost: { mana: "{0}" },
          effects: [{ do: attach, subject: this, to: { target: { type: creature } } }],
        }
players:
  A:
    battlefield:
      - 2 Mountain
      - { card: Walking Corpse, as: first }
      - { card: Oreskos Swiftclaw, as: second }
      - { card: Mourning Band, attached_to: first }
    hand: [2 Shock]
  B: {}
steps:
  - { by: A, activate: Mourning Band }
  - resolve: all
  - { by: A, activate: Mourning Band, ability: 2, targets: [second] }
  - resolve: all
  - { by: A, cast: Shock, targets: [second] }
  - resolve: all
  - expect: { A: { life: 20 } }
  - { by: A, cast: Shock, targets: [first] }
  - resolve: all
  - expect: { A: { life: 23 } }
---
name: A delayed trigger on the step of the host's controller keeps the host
why: CR 603.7c
cards:
  - name: Slow Mark
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: delay
            when: { event: step, step: end, player: { controller_of: attached } }
            until: end_of_turn
            effects: [{ do: tap, subject: event_subject }]
      - {
          kind: activated,
          cost: { mana: "{0}" },
          effects: [{ do: attach, subject: this, to: { target: { type: creature } } }],
        }
players:
  A: { battlefield: [{ card: Walking Corpse, as: first }, { card: Slow Mark, attached_to: first }] }
  B: { battlefield: [{ card: Centaur Courser, as: second }] }
steps:
  - { by: A, activate: Slow Mark }
  - resolve: all
  - { by: A, activate: Slow Mark, ability: 2, targets: [second] }
  - resolve: all
  - advance: end
  - expect: { stack: 1 }
  - resolve: all
  - expect: { first: { tapped: true }, second: { tapped: false } }
