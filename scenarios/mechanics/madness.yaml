name: A discarded card with madness may be cast from exile, whatever the timing
why: CR 702.35a
cards:
  - name: Raving Wurm
    cost: "{4}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: madness, cost: { mana: "{G}" } }]
  - name: Free Rot
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
turn: { active: B }
players:
  A: { battlefield: [{ card: Forest, as: forest }], hand: [{ card: Raving Wurm, as: wurm }] }
  B: { hand: [Free Rot] }
steps:
  - { by: B, cast: Free Rot, targets: [A] }
  - { resolve: top }
  - { expect: { wurm: { zone: exile }, stack: 1 } }
  - { resolve: top }
  - { by: A, answer: true }
  - { expect: { wurm: { zone: stack, mana_value: 5 }, forest: { tapped: true } } }
  - { resolve: all }
  - { expect: { wurm: { zone: battlefield } } }
---
name: A madness card that is not cast goes to the graveyard
why: Madness rulings; CR 702.35a
cards:
  - name: Raving Wurm
    cost: "{4}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: madness, cost: { mana: "{G}" } }]
  - name: Free Rot
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
players:
  A: { battlefield: [Forest], hand: [{ card: Raving Wurm, as: wurm }] }
  B: { hand: [Free Rot] }
steps:
  - { by: B, cast: Free Rot, targets: [A] }
  - { resolve: all }
  - { by: A, answer: false }
  - { expect: { wurm: { zone: graveyard } } }
  - { refuse: { by: A, cast: wurm } }
---
name: A cost increase applies to a madness cost
why: Madness rulings; CR 601.2f
cards:
  - name: Toll Gate
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack } }
        change: { rules: [{ rule: cost_change, generic: 1 }] }
  - name: Raving Wurm
    cost: "{4}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: madness, cost: { mana: "{G}" } }]
  - name: Free Rot
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
players:
  A: { battlefield: [Forest, Toll Gate], hand: [{ card: Raving Wurm, as: wurm }] }
  B: { battlefield: [Swamp], hand: [Free Rot] }
steps:
  - { by: B, cast: Free Rot, targets: [A] }
  - { resolve: all }
  - { expect: { question: none, wurm: { zone: graveyard } } }
---
name: A madness spell resolves before the ability that the discard paid for
why: Madness rulings
cards:
  - name: Hungry Mutt
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: activated
        cost: { actions: [{ do: discard, subject: { choose: { type: any, zone: hand } } }] }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Raving Wurm
    cost: "{4}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: madness, cost: { mana: "{G}" } }]
  - name: Discard Tally
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: discard, player: opponent }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A: { battlefield: [Forest, { card: Hungry Mutt, as: mutt }], hand: [{ card: Raving Wurm, as: wurm }] }
  B: { battlefield: [Discard Tally] }
steps:
  - { by: A, activate: mutt, pay: [wurm] }
  - { resolve: top }
  - { expect: { B: { life: 21 } } }
  - { resolve: top }
  - { by: A, answer: true }
  - { resolve: top }
  - { expect: { wurm: { zone: battlefield }, A: { life: 20 }, stack: 1 } }
---
name: Madness works on the discard to hand size
why: Madness rulings; CR 514.3a
cards:
  - name: Raving Wurm
    cost: "{4}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: madness, cost: { mana: "{G}" } }]
players:
  A: { battlefield: [Forest], hand: [{ card: Raving Wurm, as: wurm }, 7 Island] }
  B: {}
steps:
  - { advance: { step: upkeep, active: B } }
  - { by: A, answer: [wurm] }
  - { by: A, answer: true }
  - { expect: { wurm: { zone: battlefield } } }
---
name: A madness spell can be countered, and then goes to the graveyard
why: Madness rulings
cards:
  - name: Raving Wurm
    cost: "{4}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: madness, cost: { mana: "{G}" } }]
  - name: Free Rot
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [Forest], hand: [{ card: Raving Wurm, as: wurm }] }
  B: { hand: [Free Rot, Free Denial] }
steps:
  - { by: B, cast: Free Rot, targets: [A] }
  - { resolve: top }
  - { resolve: top }
  - { by: A, answer: true }
  - { by: B, cast: Free Denial, targets: [wurm] }
  - { resolve: all }
  - { expect: { wurm: { zone: graveyard } } }
---
name: A madness card whose trigger is countered stays in exile
why: CR 702.35a
cards:
  - name: Raving Wurm
    cost: "{4}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: madness, cost: { mana: "{G}" } }]
  - name: Free Rot
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
  - name: Free Stifle
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack, ability: any } } }] }
players:
  A: { battlefield: [Forest], hand: [{ card: Raving Wurm, as: wurm }] }
  B: { hand: [Free Rot, Free Stifle] }
steps:
  - { by: B, cast: Free Rot, targets: [A] }
  - { resolve: top }
  - { by: B, cast: Free Stifle, targets: [wurm] }
  - { resolve: all }
  - { expect: { wurm: { zone: exile } } }
---
name: A card with madness that is cycled is exiled, and may be cast
why: CR 702.29c, 702.35a
cards:
  - name: Raving Nomad
    cost: "{4}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: cycling, cost: { mana: "{0}" } }
      - { kind: madness, cost: { mana: "{0}" } }
      - kind: triggered
        when: { event: cycle, subject: this }
        effects: [{ do: gain_life, amount: 2 }]
        zone: anywhere
players:
  A: { hand: [{ card: Raving Nomad, as: nomad }] }
  B: {}
steps:
  - { by: A, activate: nomad }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { nomad: { zone: battlefield }, A: { hand: 1, life: 22 } } }
