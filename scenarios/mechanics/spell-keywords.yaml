name: Cascade casts the first cheaper nonland card, and puts the rest on the bottom
why: CR 702.85a
cards:
  - { name: Tumbling Elk, cost: "{3}", types: [creature], power: 3, toughness: 2, abilities: [cascade] }
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
players:
  A:
    battlefield: [3 Forest]
    library: [Forest, Onakke Ogre, { card: Walking Corpse, as: corpse }, { card: Island, as: island }]
    hand: [Tumbling Elk, Free Insight]
  B: {}
steps:
  - { by: A, cast: Tumbling Elk }
  - { resolve: top }
  - { by: A, answer: true }
  - { expect: { corpse: { zone: stack }, A: { library: 3, exile: 0 } } }
  - { resolve: all }
  - { by: A, cast: Free Insight }
  - { resolve: all }
  - { expect: { A: { hand: [island] }, corpse: { zone: battlefield } } }
---
name: A cascade card that is declined goes to the bottom
why: CR 702.85a
cards:
  - { name: Tumbling Elk, cost: "{3}", types: [creature], power: 3, toughness: 2, abilities: [cascade] }
players:
  A:
    battlefield: [3 Forest]
    library: [{ card: Walking Corpse, as: corpse }, { card: Island, as: island }]
    hand: [Tumbling Elk]
  B: {}
steps:
  - { by: A, cast: Tumbling Elk }
  - { resolve: all }
  - { by: A, answer: false }
  - { expect: { A: { library: [island, corpse] } } }
---
name: Cascade casts only a face that is cheaper too
why: CR 702.85a
cards:
  - name: Tiny Page
    cost: "{1}"
    types: [creature]
    power: 1
    toughness: 1
    layout: adventure
    back:
      name: Long Quest
      cost: "{5}"
      types: [sorcery]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 9 }] }]
  - { name: Tumbling Elk, cost: "{3}", types: [creature], power: 3, toughness: 2, abilities: [cascade] }
players:
  A: { battlefield: [3 Forest], library: [{ card: Tiny Page, as: page }], hand: [Tumbling Elk] }
  B: {}
steps:
  - { by: A, cast: Tumbling Elk }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { page: { zone: battlefield }, A: { life: 20 } } }
---
name: Extort drains each opponent, once for each spell
why: CR 702.101a
cards:
  - { name: Tithe Taker, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [extort] }
  - { name: Free Gear, cost: "{0}", types: [artifact] }
players:
  A: { battlefield: [Tithe Taker, 2 Swamp], hand: [Free Gear] }
  B: {}
  C: {}
steps:
  - { by: A, cast: Free Gear }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { A: { life: 22 }, B: { life: 19 }, C: { life: 19 } } }
---
name: Storm counts every player's earlier spells, and not later ones
why: CR 702.40a
cards:
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
  - name: Rising Gale
    cost: "{0}"
    types: [instant]
    abilities: [storm, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A: { hand: [{ card: Free Insight, as: insight }, { card: Rising Gale, as: gale }, { card: Rising Gale, as: gale2 }] }
  B: { hand: [Free Denial, { card: Free Insight, as: insight2 }] }
steps:
  - { by: A, cast: insight }
  - { by: B, cast: Free Denial, targets: [insight] }
  - { resolve: all }
  - { by: A, cast: gale }
  - { by: B, cast: insight2 }
  - { resolve: all }
  - { expect: { A: { life: 23 } } }
  - { by: A, cast: gale2 }
  - { resolve: all }
  - { expect: { A: { life: 28 } } }
---
name: Storm copies are made though the spell is countered, and may have new targets
why: CR 702.40a
cards:
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
  - name: Rising Hail
    cost: "{0}"
    types: [instant]
    abilities: [storm, { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { hand: [Free Insight, { card: Rising Hail, as: hail }] }
  B: { battlefield: [{ card: Llanowar Elves, as: elves }], hand: [Free Denial] }
steps:
  - { by: A, cast: Free Insight }
  - { resolve: all }
  - { by: A, cast: hail, targets: [B] }
  - { by: B, cast: Free Denial, targets: [hail] }
  - { resolve: all }
  - { by: A, answer: [elves] }
  - { expect: { elves: { zone: graveyard }, B: { life: 20 } } }
---
name: Split second stops spells and abilities, but not mana or triggers
why: CR 702.61a-b
cards:
  - { name: Quick Adept, cost: "{0}", types: [creature], power: 1, toughness: 3, abilities: [prowess] }
  - name: War Wagon
    cost: "{0}"
    types: [artifact]
    subtypes: [Vehicle]
    power: 5
    toughness: 5
    abilities: [{ kind: crew, amount: 3 }]
  - name: Loud Drifter
    cost: "{5}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities:
      - { kind: cycling, cost: { mana: "{0}" } }
      - kind: triggered
        when: { event: cycle, subject: this }
        effects: [{ do: gain_life, amount: 2 }]
        zone: anywhere
  - name: Sudden Jolt
    cost: "{0}"
    types: [instant]
    abilities:
      - split second
      - { kind: spell, effects: [{ do: damage, amount: 2, subject: { target: { type: creature } } }] }
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
players:
  A: { battlefield: [{ card: Quick Adept, as: adept }], hand: [{ card: Sudden Jolt, as: jolt }] }
  B:
    battlefield:
      - { card: War Wagon, as: wagon }
      - { card: Centaur Courser, as: courser }
      - { card: Forest, as: forest }
      - Wall of Mist
    hand: [{ card: Loud Drifter, as: drifter }, Free Denial, Free Insight]
steps:
  - { by: A, cast: jolt, targets: [courser] }
  - { refuse: { by: B, cast: Free Denial, targets: [jolt] } }
  - { refuse: { by: B, activate: wagon, pay: [courser] } }
  - { refuse: { by: B, activate: drifter } }
  - { by: B, activate: forest }
  - { resolve: all }
  - { expect: { adept: { power: 2 } } }
  - { by: B, cast: Free Insight }
---
name: A spell cast from another player's hand does not rebound
why: CR 702.88a
cards:
  - {
      name: Echo Prayer,
      cost: "{0}",
      types: [instant],
      abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }, rebound],
    }
  - name: Borrowed Word
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects: [{ do: cast, subject: { class: { type: instant, zone: hand, owner: opponent } }, free: true }]
players:
  A: { hand: [Borrowed Word] }
  B: { hand: [Echo Prayer] }
steps:
  - { by: A, cast: Borrowed Word }
  - resolve: all
  - expect: { A: { life: 21 }, B: { graveyard: [Echo Prayer] } }
