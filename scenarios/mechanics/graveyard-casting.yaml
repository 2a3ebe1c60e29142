name: Flashback casts from the graveyard for its own cost, and exiles
why: CR 702.34a
cards:
  - name: Echoing Lesson
    cost: "{1}{U}"
    types: [sorcery]
    abilities: [{ kind: flashback, cost: { mana: "{2}{R}" } }, { kind: spell, effects: [{ do: gain_life, amount: 2 }] }]
players:
  A: { battlefield: [2 Island, 3 Mountain], hand: [{ card: Echoing Lesson, as: lesson }] }
  B: {}
steps:
  - { refuse: { by: A, cast: lesson, method: flashback } }
  - { by: A, cast: lesson }
  - { resolve: all }
  - { expect: { lesson: { zone: graveyard } } }
  - { refuse: { by: A, cast: lesson, method: mana cost } }
  - { by: A, cast: lesson, method: flashback }
  - { expect: { lesson: { mana_value: 2, colors: [blue] } } }
  - { resolve: all }
  - { expect: { lesson: { zone: exile }, A: { life: 24 } } }
---
name: A flashback spell is exiled however it leaves the stack
why: Flashback rulings; CR 702.34a
cards:
  - name: Echoing Jab
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: flashback, cost: { mana: "{0}" } }
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
  - name: Free Remand
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: any, zone: stack } }, to: hand }] }]
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A: { graveyard: [{ card: Echoing Jab, as: jab }, { card: Echoing Jab, as: jab2 }, { card: Echoing Jab, as: jab3 }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [Free Denial, Free Remand, Free Bounce] }
steps:
  - { by: A, cast: jab, targets: [corpse] }
  - { by: B, cast: Free Denial, targets: [jab] }
  - { resolve: all }
  - { by: A, cast: jab2, targets: [corpse] }
  - { by: B, cast: Free Remand, targets: [jab2] }
  - { resolve: all }
  - { by: A, cast: jab3, targets: [corpse] }
  - { by: B, cast: Free Bounce, targets: [corpse] }
  - { resolve: all }
  - { expect: { A: { exile: [jab, jab2, jab3] } } }
---
name: Flashback keeps the card's timing, and serves only its owner
why: Flashback rulings; CR 702.34a
cards:
  - name: Echoing Lesson
    cost: "{1}{U}"
    types: [sorcery]
    abilities: [{ kind: flashback, cost: { mana: "{2}{R}" } }, { kind: spell, effects: [{ do: gain_life, amount: 2 }] }]
  - name: Echoing Jab
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: flashback, cost: { mana: "{0}" } }
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }
turn: { active: B }
players:
  A: { battlefield: [3 Mountain, { card: Walking Corpse, as: corpse }], graveyard: [Echoing Lesson, Echoing Jab] }
  B: {}
steps:
  - { refuse: { by: B, cast: Echoing Jab, targets: [corpse] } }
  - { refuse: { by: A, cast: Echoing Lesson } }
  - { by: A, cast: Echoing Jab, targets: [corpse] }
---
name: A cost increase applies to a flashback cost
why: CR 601.2f
cards:
  - name: Toll Gate
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack } }
        change: { rules: [{ rule: cost_change, generic: 1 }] }
  - name: Echoing Lesson
    cost: "{1}{U}"
    types: [sorcery]
    abilities: [{ kind: flashback, cost: { mana: "{2}{R}" } }, { kind: spell, effects: [{ do: gain_life, amount: 2 }] }]
players:
  A: { battlefield: [3 Mountain, Toll Gate], graveyard: [Echoing Lesson], hand: [{ card: Mountain, as: mountain2 }] }
  B: {}
steps:
  - { refuse: { by: A, cast: Echoing Lesson } }
  - { by: A, play: mountain2 }
  - { by: A, cast: Echoing Lesson }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
---
name: A card that is given flashback is cast for its mana cost, and exiled
why: CR 702.34a, 400.7g
cards:
  - name: Second Thought
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: instant, zone: graveyard, owner: you } }
            change: { gain: [{ kind: flashback }] }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Mountain, as: mountain }]
    graveyard: [{ card: Shock, as: shock }]
    hand: [Second Thought]
  B: {}
steps:
  - { refuse: { by: A, cast: shock, targets: [B] } }
  - { by: A, cast: Second Thought, targets: [shock] }
  - { resolve: all }
  - { by: A, cast: shock, targets: [B] }
  - { resolve: all }
  - { expect: { shock: { zone: exile }, B: { life: 18 }, mountain: { tapped: true } } }
---
name: A flashback card that is cast by another permission is not exiled
why: CR 702.34a
cards:
  - name: Open Crypt
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: instant, zone: graveyard, owner: you } }
        change: { rules: [{ rule: may_cast }] }
  - name: Echoing Jab
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: flashback, cost: { mana: "{0}" } }
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }
players:
  A: { battlefield: [Open Crypt, { card: Wall of Mist, as: wall }], graveyard: [{ card: Echoing Jab, as: jab }] }
  B: {}
steps:
  - { by: A, cast: jab, targets: [wall], method: mana cost }
  - { resolve: all }
  - { expect: { jab: { zone: graveyard } } }
  - { by: A, cast: jab, targets: [wall], method: flashback }
  - { resolve: all }
  - { expect: { jab: { zone: exile } } }
---
name: Flashback can be kicked, and can cost more than mana
why: CR 702.34a, 118.9d
cards:
  - name: Echoing Vow
    cost: "{3}"
    types: [instant]
    abilities:
      - { kind: kicker, cost: { mana: "{1}" } }
      - { kind: flashback, cost: { actions: [{ do: lose_life, amount: 3 }] } }
      - kind: spell
        effects:
          - do: if
            condition: { subject: this, matches: { paid: kicker } }
            effects: [{ do: gain_life, amount: 10 }]
players:
  A: { battlefield: [Plains], graveyard: [{ card: Echoing Vow, as: vow }] }
  B: {}
steps:
  - { by: A, cast: vow, method: [flashback, kicker] }
  - { resolve: all }
  - { expect: { A: { life: 27 }, vow: { zone: exile } } }
---
name: Jump-start adds a discard to the mana cost, and exiles
why: CR 702.133a
cards:
  - name: Quick Notion
    cost: "{U}"
    types: [instant]
    abilities: [jump-start, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [{ card: Island, as: island }]
    graveyard: [{ card: Quick Notion, as: notion }]
    hand: [Walking Corpse, { card: Onakke Ogre, as: ogre }]
  B: {}
steps:
  - { by: A, cast: notion, pay: [ogre] }
  - { resolve: all }
  - { expect: { notion: { zone: exile }, ogre: { zone: graveyard }, island: { tapped: true }, A: { life: 21 } } }
---
name: Retrace discards a land, and the card comes back to the graveyard
why: CR 702.81a
cards:
  - name: Worn Path
    cost: "{0}"
    types: [sorcery]
    abilities: [retrace, { kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    graveyard: [{ card: Worn Path, as: path }]
    hand: [{ card: Walking Corpse, as: corpse }, { card: Forest, as: forest }]
  B: {}
steps:
  - { refuse: { by: A, cast: path, pay: [corpse] } }
  - { by: A, cast: path, pay: [forest] }
  - { resolve: all }
  - { expect: { path: { zone: graveyard }, A: { life: 21 } } }
  - { refuse: { by: A, cast: path } }
---
name: Escape exiles other cards, and the permanent knows that it escaped
why: CR 702.138a-c
cards:
  - name: Fleeing Hound
    cost: "{4}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: escape
        cost:
          mana: "{1}"
          actions:
            - do: move
              subject: { choose: { type: any, zone: graveyard, owner: you, except_this: true }, count: 2 }
              to: exile
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: escape } }
        enters: { counters: [{ counter: "+1/+1", amount: 1 }] }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [2 Swamp]
    graveyard:
      - { card: Fleeing Hound, as: hound }
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
  B: { hand: [Free Doom] }
steps:
  - { refuse: { by: A, cast: hound, pay: [hound, ogre] } }
  - { by: A, cast: hound, pay: [corpse, ogre] }
  - { resolve: all }
  - { expect: { hound: { power: 3 }, A: { exile: 2 } } }
  - { by: B, cast: Free Doom, targets: [hound] }
  - { resolve: all }
  - { expect: { hound: { zone: graveyard } } }
  - { refuse: { by: A, cast: hound } }
---
name: Rebound offers the spell once more, at its controller's next upkeep
why: CR 702.88a
cards:
  - name: Twice Told
    cost: "{1}"
    types: [sorcery]
    abilities: [rebound, { kind: spell, effects: [{ do: gain_life, amount: 2 }] }]
players:
  A: { battlefield: [{ card: Plains, as: plains }], hand: [{ card: Twice Told, as: told }] }
  B: {}
steps:
  - { by: A, cast: told }
  - { resolve: all }
  - { expect: { told: { zone: exile } } }
  - { advance: { step: upkeep, active: B } }
  - { expect: { stack: 0 } }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { A: { life: 24 }, told: { zone: graveyard }, plains: { tapped: false } } }
---
name: A countered spell does not rebound, and one that is declined stays in exile
why: CR 702.88a
cards:
  - name: Twice Told
    cost: "{1}"
    types: [sorcery]
    abilities: [rebound, { kind: spell, effects: [{ do: gain_life, amount: 2 }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [2 Plains], hand: [{ card: Twice Told, as: told }, { card: Twice Told, as: told2 }] }
  B: { hand: [Free Denial] }
steps:
  - { by: A, cast: told }
  - { by: B, cast: Free Denial, targets: [told] }
  - { resolve: all }
  - { expect: { told: { zone: graveyard } } }
  - { by: A, cast: told2 }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { resolve: all }
  - { by: A, answer: false }
  - { advance: { step: upkeep, active: A } }
  - { expect: { stack: 0, told2: { zone: exile } } }
