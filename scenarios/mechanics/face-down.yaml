name: A morph spell is a nameless colourless 2/2 for three mana
why: CR 702.37c
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A: { battlefield: [3 Forest], hand: [{ card: Hidden Drake, as: drake }] }
  B: {}
steps:
  - { by: A, cast: drake, method: morph }
  - { expect: { drake: { zone: stack, face_down: true, name: "", colors: [], mana_value: 0 } } }
  - { resolve: all }
  - { expect: { drake: { zone: battlefield, power: 2, toughness: 2, subtypes: [], lacks: [flying] }, A: { life: 20 } } }
---
name: Turning face up uses no stack, and is not entering
why: CR 702.37e, 708.8
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Free Growth
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 3, toughness: 3 }
            until: end_of_turn
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A: { battlefield: [4 Island], hand: [{ card: Hidden Drake, as: drake }, Free Growth] }
  B: { hand: [Free Bolt] }
steps:
  - { by: A, cast: drake, method: morph }
  - { resolve: all }
  - { by: A, cast: Free Growth, targets: [drake] }
  - { resolve: all }
  - { by: B, cast: Free Bolt, targets: [drake] }
  - { refuse: { by: B, turn_up: drake } }
  - { by: A, turn_up: drake }
  - { expect: { drake: { face_down: false, power: 7, has: [flying] }, stack: 2 } }
  - { resolve: all }
  - { expect: { A: { life: 21 }, drake: { damage: 3 } } }
---
name: A morph cost must be paid, and a face-down spell cannot be turned up
why: CR 702.37e
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A: { battlefield: [3 Forest], hand: [{ card: Hidden Drake, as: drake }, { card: Island, as: island }] }
  B: {}
steps:
  - { by: A, cast: drake, method: morph }
  - { refuse: { by: A, turn_up: drake } }
  - { resolve: all }
  - { refuse: { by: A, turn_up: drake } }
  - { by: A, play: island }
  - { by: A, turn_up: drake }
  - { refuse: { by: A, turn_up: drake } }
---
name: A face-down permanent that has lost its abilities cannot be turned up
why: CR 702.37e
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Free Silence
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { lose: all_abilities }
            until: end_of_turn
players:
  A: { battlefield: [{ card: Hidden Drake, as: drake, face_down: true }, Island] }
  B: { hand: [Free Silence] }
steps:
  - { by: B, cast: Free Silence, targets: [drake] }
  - { resolve: all }
  - { refuse: { by: A, turn_up: drake } }
  - { advance: { step: upkeep, active: B } }
  - { by: A, turn_up: drake }
  - { expect: { drake: { power: 4 } } }
---
name: A face-down card is itself again once it leaves
why: CR 708.9
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Free Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield }
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    battlefield: [{ card: Hidden Drake, as: drake, face_down: true }, 3 Island]
    hand: [{ card: Hidden Drake, as: drake2 }]
  B: { hand: [Free Blink, Free Denial] }
steps:
  - { by: B, cast: Free Blink, targets: [drake] }
  - { resolve: all }
  - { expect: { drake: { face_down: false, power: 4 } } }
  - { by: A, cast: drake2, method: morph }
  - { by: B, cast: Free Denial, targets: [drake2] }
  - { resolve: all }
  - { expect: { drake2: { zone: graveyard, name: Hidden Drake } } }
---
name: A copy of a face-down creature is a face-up nameless 2/2 that cannot be turned up
why: CR 707.2, 708.2
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A: { battlefield: [{ card: Hidden Drake, as: drake, face_down: true }, Island] }
  B: { hand: [Free Twin] }
steps:
  - { by: B, cast: Free Twin, targets: [drake] }
  - { resolve: all }
  - { expect: { B: { battlefield: 1, life: 20, controls: { Hidden Drake: 0 } } } }
---
name: A face-down spell is judged by its face-down characteristics
why: CR 702.37c
cards:
  - name: Blue Ban
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, color: blue } }
        change: { rules: [{ rule: cant_be_cast }] }
  - name: Discount Stall
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, controller: you } }
        change: { rules: [{ rule: cost_change, generic: -1 }] }
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [5 Island, Blue Ban, Discount Stall]
    hand: [{ card: Hidden Drake, as: drake }, { card: Hidden Drake, as: drake2 }, { card: Hidden Drake, as: drake3 }]
  B: {}
steps:
  - { refuse: { by: A, cast: drake, method: mana cost } }
  - { by: A, cast: drake, method: morph }
  - { resolve: all }
  - { by: A, cast: drake2, method: morph }
  - { resolve: all }
  - { refuse: { by: A, cast: drake3 } }
---
name: A land with morph can be cast face down
why: CR 702.37a
cards:
  - { name: Hidden Cave, types: [land], abilities: [{ kind: morph, cost: { mana: "{0}" } }] }
players:
  A: { battlefield: [3 Island], hand: [{ card: Hidden Cave, as: cave }, { card: Forest, as: forest }] }
  B: {}
steps:
  - { by: A, cast: cave }
  - { resolve: all }
  - { expect: { cave: { types: [Creature] } } }
  - { by: A, turn_up: cave }
  - { expect: { cave: { types: [Land] } } }
  - { by: A, play: forest }
---
name: Turning face up is no activation, and split second does not stop it
why: CR 702.61b, 116.2b
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Sudden Jolt
    cost: "{0}"
    types: [instant]
    abilities:
      - split second
      - { kind: spell, effects: [{ do: damage, amount: 2, subject: { target: { type: creature } } }] }
players:
  A: { battlefield: [{ card: Hidden Drake, as: drake, face_down: true }, Island] }
  B: { hand: [Sudden Jolt] }
steps:
  - { by: B, cast: Sudden Jolt, targets: [drake] }
  - { by: A, turn_up: drake }
  - { resolve: all }
  - { expect: { drake: { zone: battlefield, damage: 2 }, A: { life: 21 } } }
---
name: Whoever controls a face-down permanent may turn it up
why: CR 702.37e
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Free Theft
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A: { battlefield: [{ card: Hidden Drake, as: drake, face_down: true }, Island] }
  B: { battlefield: [Island], hand: [Free Theft] }
steps:
  - { by: B, cast: Free Theft, targets: [drake] }
  - { resolve: all }
  - { refuse: { by: A, turn_up: drake } }
  - { by: B, turn_up: drake }
  - { resolve: all }
  - { expect: { B: { life: 21 } } }
---
name: Megamorph gives a counter only if its cost is paid
why: CR 702.37b
cards:
  - name: Hidden Giant
    cost: "{4}{G}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [{ kind: megamorph, cost: { mana: "{G}" } }]
  - name: Free Unmasking
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: turn_up, subject: { target: { type: creature, face_down: true } } }] }]
players:
  A:
    battlefield:
      - { card: Hidden Giant, as: giant, face_down: true }
      - { card: Hidden Giant, as: giant2, face_down: true }
      - Forest
    hand: [Free Unmasking]
  B: {}
steps:
  - { by: A, turn_up: giant }
  - { expect: { giant: { power: 4 }, stack: 0 } }
  - { by: A, cast: Free Unmasking, targets: [giant2] }
  - { resolve: all }
  - { expect: { giant2: { power: 3 } } }
---
name: A morph cost may be a reveal
why: CR 702.37e
cards:
  - name: Hidden Monk
    cost: "{4}"
    types: [creature]
    power: 3
    toughness: 3
    abilities:
      - kind: morph
        cost: { actions: [{ do: reveal, subject: { choose: { type: any, color: black, zone: hand } } }] }
players:
  A:
    battlefield: [{ card: Hidden Monk, as: monk, face_down: true }]
    hand: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }]
  B: {}
steps:
  - { refuse: { by: A, turn_up: monk, pay: [ogre] } }
  - { by: A, turn_up: monk, pay: [corpse] }
  - { expect: { monk: { power: 3 } } }
---
name: Disguise has ward 2 while it is face down
why: CR 702.168a
cards:
  - name: Masked Agent
    cost: "{4}{W}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [{ kind: disguise, cost: { mana: "{W}" } }]
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
players:
  A: { battlefield: [4 Plains], hand: [{ card: Masked Agent, as: agent }] }
  B: { hand: [{ card: Free Ping, as: ping }, { card: Free Ping, as: ping2 }] }
steps:
  - { by: A, cast: agent, method: disguise }
  - { resolve: all }
  - { expect: { agent: { has: [ward] } } }
  - { by: B, cast: ping, targets: [agent] }
  - { resolve: all }
  - { expect: { agent: { damage: 0 } } }
  - { by: A, turn_up: agent }
  - { by: B, cast: ping2, targets: [agent] }
  - { resolve: all }
  - { expect: { agent: { damage: 1, lacks: [ward] } } }
---
name: A ward trigger outlasts the disguise
why: Ward rulings; CR 113.7a
cards:
  - name: Masked Agent
    cost: "{4}{W}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [{ kind: disguise, cost: { mana: "{W}" } }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [4 Plains], hand: [{ card: Masked Agent, as: agent }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: agent, method: disguise }
  - { resolve: all }
  - { by: B, cast: Free Doom, targets: [agent] }
  - { by: A, turn_up: agent }
  - { resolve: all }
  - { expect: { agent: { zone: battlefield } } }
---
name: An attacker that is turned up is still attacking and still blocked
why: CR 506.4, 708.8
cards:
  - name: Hidden Drake
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Drake]
    power: 4
    toughness: 4
    abilities:
      - flying
      - { kind: morph, cost: { mana: "{U}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 5 }]
      - { kind: triggered, when: { event: turn_up, subject: this }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A: { battlefield: [{ card: Hidden Drake, as: drake, face_down: true }, Island] }
  B: { battlefield: [{ card: Centaur Courser, as: courser }] }
steps:
  - { by: A, attack: { drake: B } }
  - { by: B, block: { courser: drake } }
  - { by: A, turn_up: drake }
  - { advance: main2 }
  - { expect: { courser: { zone: graveyard }, drake: { damage: 3 }, B: { life: 20 } } }
---
name: An ability that applies as a permanent is turned face up is that of the face that comes up
why: CR 708.11
cards:
  - name: Swelling Toad
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        { kind: morph, cost: { mana: "{0}" } },
        {
          kind: replacement,
          when: { event: turn_up, subject: this },
          first: [{ do: put_counters, subject: this, counter: "+1/+1", amount: 3 }],
        },
      ]
players:
  A: { battlefield: [{ card: Swelling Toad, face_down: true, as: toad }] }
  B: {}
steps:
  - { by: A, turn_up: toad }
  - expect: { stack: 0, toad: { face_down: false, power: 5 } }
---
name: A face-down permanent that is set to a basic land type cannot be turned up for its morph cost
why: CR 305.7, 702.37e
cards:
  - { name: Shy Ox, types: [creature], power: 3, toughness: 3, abilities: [{ kind: morph, cost: { mana: "{0}" } }] }
  - name: Take Root
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: permanent } }
      - { kind: static, subject: attached, change: { types: { set: [land] }, subtypes: { set: [Forest] } } }
players:
  A: { battlefield: [{ card: Shy Ox, face_down: true, as: ox }, { card: Take Root, attached_to: ox }] }
  B: {}
steps:
  - refuse: { by: A, turn_up: ox }
