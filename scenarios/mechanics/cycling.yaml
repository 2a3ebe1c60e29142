name: Cycling discards as a cost and draws, at any time, from the hand alone
why: CR 702.29a
cards:
  - name: Drifting Beast
    cost: "{5}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: cycling, cost: { mana: "{1}" } }]
turn: { active: B }
players:
  A: { battlefield: [2 Forest, { card: Drifting Beast, as: beast2 }], hand: [{ card: Drifting Beast, as: beast }] }
  B: {}
steps:
  - { refuse: { by: A, activate: beast2, ability: cycling } }
  - { by: A, activate: beast, ability: cycling }
  - { expect: { beast: { zone: graveyard }, A: { hand: 0 } } }
  - { resolve: all }
  - { expect: { A: { hand: [Plains] } } }
  - { refuse: { by: A, activate: beast } }
---
name: A cycling trigger resolves before the draw
why: Cycling rulings; CR 702.29c
cards:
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
players:
  A: { hand: [{ card: Loud Drifter, as: drifter }] }
  B: {}
steps:
  - { by: A, activate: drifter }
  - { expect: { stack: 2 } }
  - { resolve: top }
  - { expect: { A: { life: 22, hand: 0 } } }
  - { resolve: all }
  - { expect: { A: { hand: 1 } } }
---
name: Cycling is an ability and not a spell, and its trigger is apart from it
why: Cycling rulings
cards:
  - name: Drifting Beast
    cost: "{5}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: cycling, cost: { mana: "{1}" } }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
  - name: Free Stifle
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack, ability: any } } }] }
players:
  A: { battlefield: [Forest], hand: [{ card: Drifting Beast, as: beast }] }
  B: { hand: [Free Denial, Free Stifle] }
steps:
  - { by: A, activate: beast }
  - { refuse: { by: B, cast: Free Denial, targets: [beast] } }
  - { by: B, cast: Free Stifle, targets: [beast] }
  - { resolve: all }
  - { expect: { A: { hand: 0 }, beast: { zone: graveyard } } }
---
name: Cycling or discarding triggers once for a cycled card, and a discard is not cycling
why: CR 702.29c-d
cards:
  - name: Waste Keeper
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: [{ event: cycle, player: you }, { event: discard, player: you }]
        effects: [{ do: gain_life, amount: 1 }]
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
  - name: Drifting Beast
    cost: "{5}{G}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: cycling, cost: { mana: "{1}" } }]
  - name: Free Rot
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
players:
  A:
    battlefield: [Waste Keeper, Forest]
    hand: [{ card: Loud Drifter, as: drifter }, { card: Drifting Beast, as: beast }]
  B: { hand: [Free Rot] }
steps:
  - { by: A, activate: beast }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
  - { by: B, cast: Free Rot, targets: [A] }
  - { resolve: all }
  - { by: A, answer: [drifter] }
  - { expect: { A: { life: 22 } } }
---
name: Typecycling searches, and is cycling
why: CR 702.29e-f
cards:
  - name: Cycle Counter
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: triggered, when: { event: cycle, player: you }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Marsh Seeker
    cost: "{5}{B}"
    types: [creature]
    power: 4
    toughness: 4
    abilities: [{ kind: cycling, cost: { mana: "{0}" }, for: { subtype: Swamp } }]
players:
  A:
    battlefield: [Cycle Counter]
    library: [{ card: Forest, as: forest }, { card: Swamp, as: swamp }, Walking Corpse]
    hand: [{ card: Marsh Seeker, as: seeker }]
  B: {}
steps:
  - { by: A, activate: seeker }
  - { resolve: all }
  - { refuse: { by: A, answer: [forest] } }
  - { by: A, answer: [swamp] }
  - { expect: { A: { hand: [swamp], life: 21, library: 2 } } }
---
name: Transmute finds the same mana value, as a sorcery
why: CR 702.53a
cards:
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
  - name: Shifting Idea
    cost: "{2}{U}"
    types: [instant]
    abilities: [{ kind: transmute, cost: { mana: "{0}" } }, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    library: [Walking Corpse, { card: Onakke Ogre, as: ogre }, { card: Centaur Courser, as: courser }]
    hand: [Free Insight, { card: Shifting Idea, as: idea }]
  B: {}
steps:
  - { by: A, cast: Free Insight }
  - { refuse: { by: A, activate: idea } }
  - { resolve: all }
  - { by: A, activate: idea }
  - { resolve: all }
  - { expect: { question: { options: [ogre, courser] } } }
  - { by: A, answer: [ogre] }
  - { expect: { ogre: { zone: hand }, idea: { zone: graveyard } } }
