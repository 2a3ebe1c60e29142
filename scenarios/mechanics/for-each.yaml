name: What is done for each of several things is done at once
why: CR 608.2f
cards:
  - name: Gate Watcher
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield, one_or_more: true }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Mirror Hall
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: for_each, subject: { class: { type: creature } }, effects: [{ do: create, enters: { copy: each } }] }
players:
  A: { battlefield: [Gate Watcher, Walking Corpse, Centaur Courser], hand: [Mirror Hall] }
  B: {}
steps:
  - { by: A, cast: Mirror Hall }
  - resolve: all
  - expect: { A: { life: 21, controls: { Walking Corpse: 2, Centaur Courser: 2 } } }
---
name: Each thing that was exiled is read as it last was
why: CR 608.2h
cards:
  - name: Fair Banishing
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { class: { type: creature } }, to: exile, as: gone }
          - do: for_each
            subject: { class: { type: any, among: gone } }
            effects: [{ do: gain_life, who: { controller_of: each }, amount: 2 }]
players:
  A: { battlefield: [{ card: Walking Corpse, owner: B }], hand: [Fair Banishing] }
  B: {}
steps:
  - { by: A, cast: Fair Banishing }
  - resolve: all
  - expect: { A: { life: 22 }, B: { life: 20 } }
---
name: A player who has left is among those who lost life this turn
why: CR 800.4i
cards:
  - name: Grim Tally
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            amount:
              of: members
              subject: { those: { class: opponent }, if: { amount: { of: life_lost, subject: each }, is: { min: 1 } } }
players:
  A: { battlefield: [Mountain], hand: [Shock, Grim Tally] }
  B: { life: 2 }
  C: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, cast: Grim Tally }
  - resolve: all
  - expect: { A: { life: 21 }, B: { lost: true } }
---
name: Rounds go by turn order, and the spell's controller orders a player and what that player controls
why: CR 608.2f
cards:
  - name: Scattered Fire
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: choose, subject: { target: any, count: any } }
          - do: for_each
            subject: { ref: target }
            effects:
              - { do: move, subject: { top: 1 }, to: exile, as: card }
              - { do: damage, subject: each, amount: { of: mana_value, subject: { ref: card } } }
players:
  A: { hand: [Scattered Fire], library: [Shock, Walking Corpse, Colossal Dreadmaw] }
  B: { battlefield: [Centaur Courser] }
steps:
  - { by: A, cast: Scattered Fire, targets: [B, Centaur Courser, A] }
  - resolve: all
  - expect: { A: { life: 19 } }
  - { by: A, answer: [Centaur Courser] }
  - expect: { Centaur Courser: { damage: 2 }, B: { life: 14 } }
