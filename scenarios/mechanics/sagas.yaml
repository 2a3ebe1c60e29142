name: A Saga has a chapter as it enters and in each first main phase, and is then sacrificed
why: CR 714.3a, 714.3c, 714.4
cards:
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
players:
  A: { hand: [{ card: Old Tale, as: tale }] }
  B: {}
steps:
  - { by: A, cast: tale }
  - { resolve: all }
  - { expect: { tale: { counters: { lore: 1 } }, A: { life: 21 } } }
  - { advance: { step: draw, active: A } }
  - { expect: { tale: { counters: { lore: 1 } } } }
  - { advance: main1 }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
  - { advance: { step: main1, active: A } }
  - { expect: { tale: { zone: battlefield }, stack: 1 } }
  - { resolve: all }
  - { expect: { tale: { zone: graveyard }, A: { life: 32 } } }
---
name: Several lore counters at once trigger each chapter that they pass
why: CR 714.2b
cards:
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
  - name: Free Lore
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, subject: { target: { type: permanent } }, counter: lore, amount: 2 }]
players:
  A: { battlefield: [{ card: Old Tale, as: tale, counters: { lore: 1 } }], hand: [{ card: Free Lore, as: lore }] }
  B: {}
steps:
  - { by: A, cast: lore, targets: [tale] }
  - { resolve: top }
  - { expect: { stack: 2 } }
  - { resolve: top }
  - { expect: { tale: { zone: battlefield } } }
  - { resolve: all }
  - { expect: { A: { life: 31 }, tale: { zone: graveyard } } }
---
name: Removing a lore counter triggers nothing, and the chapter comes again
why: Saga rulings
cards:
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
  - name: Free Erasure
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: remove_counters, subject: { target: { type: permanent } }, counter: lore, amount: 1 }]
  - { name: Free Spread, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: proliferate }] }] }
players:
  A: { battlefield: [{ card: Old Tale, as: tale, counters: { lore: 2 } }], hand: [Free Erasure, Free Spread] }
  B: {}
steps:
  - { by: A, cast: Free Erasure, targets: [tale] }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, cast: Free Spread }
  - { resolve: all }
  - { by: A, answer: [tale] }
  - { expect: { A: { life: 21 }, tale: { counters: { lore: 2 } } } }
---
name: A Saga is sacrificed once its last chapter is countered
why: CR 714.4
cards:
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
  - name: Free Stifle
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack, ability: any } } }] }
players:
  A: { battlefield: [{ card: Old Tale, as: tale, counters: { lore: 2 } }] }
  B: { hand: [Free Stifle] }
steps:
  - { advance: { step: main1, active: A } }
  - { by: B, cast: Free Stifle, targets: [tale] }
  - { resolve: all }
  - { expect: { tale: { zone: graveyard }, A: { life: 20 } } }
---
name: A Saga that loses a counter under its last chapter stays
why: CR 714.4
cards:
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
  - name: Free Erasure
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: remove_counters, subject: { target: { type: permanent } }, counter: lore, amount: 1 }]
players:
  A: { battlefield: [{ card: Old Tale, as: tale, counters: { lore: 2 } }], hand: [Free Erasure] }
  B: {}
steps:
  - { advance: { step: main1, active: A } }
  - { by: A, cast: Free Erasure, targets: [tale] }
  - { resolve: all }
  - { expect: { tale: { zone: battlefield }, A: { life: 30 } } }
---
name: A chapter resolves though its Saga has left
why: Saga rulings
cards:
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A: { battlefield: [{ card: Old Tale, as: tale, counters: { lore: 2 } }], hand: [Free Bounce] }
  B: {}
steps:
  - { advance: { step: main1, active: A } }
  - { by: A, cast: Free Bounce, targets: [tale] }
  - { resolve: all }
  - { expect: { tale: { zone: hand }, A: { life: 30 } } }
---
name: A Saga with no chapters gets no counter and is not sacrificed
why: CR 714.3c, 714.4
cards:
  - name: Blank Page
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: static, subject: { class: { type: enchantment } }, change: { lose: all_abilities } }]
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
players:
  A: { battlefield: [Blank Page, { card: Old Tale, as: tale, counters: { lore: 1 } }] }
  B: {}
steps:
  - { advance: { step: main1, active: A } }
  - { expect: { tale: { zone: battlefield, counters: { lore: 1 } }, stack: 0 } }
---
name: A last chapter without a legal target still ends the Saga
why: CR 714.4, 603.3d
cards:
  - name: Grim Fable
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [2], effects: [{ do: destroy, subject: { target: { type: creature } } }] }
players:
  A: { battlefield: [{ card: Grim Fable, as: fable, counters: { lore: 1 } }] }
  B: {}
steps:
  - { advance: { step: main1, active: A } }
  - { expect: { fable: { zone: graveyard } } }
---
name: A Saga can return transformed, as a new object
why: CR 714.4, 712.14a
cards:
  - name: Living Legend
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1], effects: [{ do: gain_life, amount: 1 }] }
      - kind: chapter
        chapters: [2]
        effects:
          - { do: move, subject: this, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield, enters: { transformed: true } }
    back: { name: Legend Alive, types: [creature], colors: [white], power: 3, toughness: 3 }
players:
  A: { battlefield: [{ card: Living Legend, as: legend, counters: { lore: 1 } }] }
  B: {}
steps:
  - { advance: { step: main1, active: A } }
  - { resolve: all }
  - { expect: { legend: { zone: battlefield, power: 3, counters: { lore: 0 } } } }
---
name: A copy of a Saga starts from its first chapter
why: CR 714.3a, 707.2
cards:
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A: { battlefield: [{ card: Old Tale, as: tale, counters: { lore: 2 } }] }
  B: { hand: [Free Twin] }
steps:
  - { by: B, cast: Free Twin, targets: [tale] }
  - { resolve: all }
  - { expect: { B/Old Tale: { counters: { lore: 1 } }, B: { life: 21 } } }
