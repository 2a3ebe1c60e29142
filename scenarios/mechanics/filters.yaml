name: Monocoloured is exactly one colour
why: CR 105.2a
cards:
  - { name: Two Tone, cost: "{W}{U}", types: [creature], power: 1, toughness: 1 }
  - name: Free Purge
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature, color: monocolored } } }] }]
players:
  A:
    battlefield: [Walking Corpse, { card: Field Creeper, as: creeper }, { card: Two Tone, as: tone }]
    hand: [Free Purge]
  B: {}
steps:
  - { by: A, cast: Free Purge }
  - { resolve: all }
  - { expect: { A: { battlefield: [creeper, tone] } } }
---
name: A filter can ask what a permanent is attached to
why: CR 301.5, 303.4
cards:
  - name: Free Strip
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: tap, subject: { target: { type: creature } } }
          - { do: destroy, subject: { class: { type: permanent, attached_to: { ref: target } } } }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - { card: Marauder's Axe, attached_to: corpse }
      - { card: Oakenform, as: oakenform, attached_to: ogre }
    hand: [Free Strip]
  B: {}
steps:
  - { by: A, cast: Free Strip, targets: [corpse] }
  - { resolve: all }
  - { expect: { A: { battlefield: [corpse, ogre, oakenform] } } }
---
name: An attacker is neither blocked nor unblocked until blockers are declared
why: CR 509.1h
cards:
  - name: Free Snare
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: creature, blocked: false } } }] }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Ambush
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: creature, blocked: true } } }] }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - { card: Centaur Courser, as: courser }
    hand: [Free Doom]
  B: { battlefield: [{ card: Wall of Mist, as: wall }], hand: [Free Snare, Free Ambush] }
steps:
  - { by: A, attack: { corpse: B, ogre: B } }
  - { refuse: { by: B, cast: Free Snare, targets: [ogre] } }
  - { by: B, block: { wall: corpse } }
  - { by: A, cast: Free Doom, targets: [wall] }
  - { resolve: all }
  - { refuse: { by: B, cast: Free Snare, targets: [corpse] } }
  - { refuse: { by: B, cast: Free Snare, targets: [courser] } }
  - { refuse: { by: B, cast: Free Ambush, targets: [ogre] } }
  - { by: B, cast: Free Ambush, targets: [corpse] }
  - { by: B, cast: Free Snare, targets: [ogre] }
---
name: A filter can ask for what blocks or is blocked by a creature
why: CR 509.1g
cards:
  - name: Thorn Hedge
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 4
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: destroy, subject: { target: { type: creature, blocking_or_blocked_by: this } } }]
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }] }
  B: { battlefield: [{ card: Thorn Hedge, as: hedge }] }
steps:
  - { by: A, attack: { corpse: B, ogre: B } }
  - { by: B, block: { hedge: corpse } }
  - { refuse: { by: B, activate: hedge, targets: [ogre] } }
  - { by: B, activate: hedge, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { zone: graveyard } } }
---
name: A filter can ask for a commander
why: CR 903.3d
cards:
  - name: Royal Banner
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: static, subject: { class: { type: creature, commander: true } }, change: { power: 2 } }]
  - { name: Famous Captain, cost: "{1}{W}", supertypes: [legendary], types: [creature], power: 4, toughness: 4 }
players:
  A:
    battlefield:
      - Royal Banner
      - { card: Famous Captain, as: captain, commander: true }
      - { card: Walking Corpse, as: corpse }
  B: {}
steps:
  - { expect: { captain: { power: 6 }, corpse: { power: 2 } } }
---
name: A filter can ask what a creature underwent this turn
why: CR 700.1
cards:
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Finish
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature, underwent: { event: damage } } } }]
players:
  A:
    hand:
      - { card: Free Ping, as: ping }
      - { card: Free Ping, as: ping2 }
      - { card: Free Finish, as: finish }
      - { card: Free Finish, as: finish2 }
  B: { battlefield: [{ card: Centaur Courser, as: courser }, { card: Wall of Mist, as: wall }] }
steps:
  - { by: A, cast: ping, targets: [courser] }
  - { resolve: all }
  - { by: A, cast: ping2, targets: [wall] }
  - { resolve: all }
  - { by: A, cast: finish, targets: [courser] }
  - { resolve: all }
  - { advance: { step: upkeep, active: B } }
  - { refuse: { by: A, cast: finish2, targets: [wall] } }
---
name: A card in a graveyard is known to have died this turn
why: CR 400.7, 700.4
cards:
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Rescue
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject:
              class: { type: creature, zone: graveyard, underwent: { event: move, from: battlefield, to: graveyard } }
            to: hand
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    graveyard: [{ card: Onakke Ogre, as: ogre }]
    hand: [Free Rescue]
  B: { hand: [Free Doom] }
steps:
  - { by: B, cast: Free Doom, targets: [corpse] }
  - { resolve: all }
  - { by: A, cast: Free Rescue }
  - { resolve: all }
  - { expect: { corpse: { zone: hand }, ogre: { zone: graveyard } } }
---
name: A creature damaged by this one this turn is noticed as it dies
why: CR 603.10a
cards:
  - name: Blood Count
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }]
      - kind: triggered
        when:
          event: move
          from: battlefield
          to: graveyard
          subject: { class: { type: creature, underwent: { event: damage, source: this } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Blood Count, as: count }], hand: [Free Bolt, Free Doom] }
  B: { battlefield: [{ card: Centaur Courser, as: courser }, { card: Onakke Ogre, as: ogre }] }
steps:
  - { by: A, activate: count, targets: [courser] }
  - { resolve: all }
  - { by: A, cast: Free Bolt, targets: [ogre] }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, cast: Free Doom, targets: [courser] }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: Sharing a name, a creature type or a colour
why: CR 201.2a, 205.3m
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
  - name: Free Echoes
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: tap, subject: { target: { type: creature } } }
          - do: put_counters
            subject: { class: { type: creature, shares: { trait: name, with: { ref: target } } } }
            counter: name
            amount: 1
          - do: put_counters
            subject: { class: { type: creature, shares: { trait: creature_type, with: { ref: target } } } }
            counter: kin
            amount: 1
          - do: put_counters
            subject: { class: { type: creature, shares: { trait: color, with: { ref: target } } } }
            counter: hue
            amount: 1
players:
  A:
    battlefield:
      - { card: Centaur Courser, as: courser }
      - { card: Centaur Courser, as: courser2 }
      - { card: Onakke Ogre, as: ogre }
      - { card: Llanowar Elves, as: elves }
      - { card: Every Shifter, as: shifter }
    hand: [Free Echoes]
  B: {}
steps:
  - { by: A, cast: Free Echoes, targets: [courser] }
  - { resolve: all }
  - expect:
      courser2: { counters: { name: 1, kin: 1, hue: 1 } }
      ogre: { counters: { name: 0, kin: 1, hue: 0 } }
      elves: { counters: { kin: 0, hue: 1 } }
      shifter: { counters: { kin: 1, hue: 0 } }
---
name: Nameless creatures share no name
why: CR 201.2a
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
  - name: Free Echoes
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: tap, subject: { target: { type: creature } } }
          - do: put_counters
            subject: { class: { type: creature, shares: { trait: name, with: { ref: target } } } }
            counter: name
            amount: 1
          - do: put_counters
            subject: { class: { type: creature, shares: { trait: creature_type, with: { ref: target } } } }
            counter: kin
            amount: 1
          - do: put_counters
            subject: { class: { type: creature, shares: { trait: color, with: { ref: target } } } }
            counter: hue
            amount: 1
players:
  A:
    battlefield:
      - { card: Hidden Drake, as: drake, face_down: true }
      - { card: Hidden Drake, as: drake2, face_down: true }
    hand: [Free Echoes]
  B: {}
steps:
  - { by: A, cast: Free Echoes, targets: [drake] }
  - { resolve: all }
  - { expect: { drake2: { counters: { name: 0 } } } }
---
name: A filter can leave out an earlier target
why: CR 608.2c
cards:
  - name: Free Duel
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: untap, subject: { target: { type: creature } } }
          - { do: destroy, subject: { class: { type: creature, not: { is: { ref: target } } } } }
players:
  A: { battlefield: [Walking Corpse, { card: Onakke Ogre, as: ogre }], hand: [Free Duel] }
  B: {}
steps:
  - { by: A, cast: Free Duel, targets: [ogre] }
  - { resolve: all }
  - { expect: { A: { battlefield: [ogre] } } }
---
name: A spell knows the zone that it was cast from
why: CR 601.2a
cards:
  - name: Far Caller
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: cast, subject: { class: { type: any, zone: stack, history: was_cast_from_graveyard } } }
        effects: [{ do: gain_life, amount: 1 }]
      - kind: triggered
        when: { event: cast, subject: { class: { type: any, zone: stack, history: was_cast_from_exile } } }
        effects: [{ do: gain_life, amount: 10 }]
  - name: Echoing Jab
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: flashback, cost: { mana: "{0}" } }
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
players:
  A:
    battlefield: [Far Caller, { card: Wall of Mist, as: wall }, Mountain, 3 Plains]
    graveyard: [Echoing Jab]
    hand: [{ card: Roving Knight, as: knight }]
  B: {}
steps:
  - { by: A, cast: Short Errand, targets: [wall] }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, cast: Echoing Jab, targets: [wall] }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
  - { by: A, cast: knight }
  - { resolve: all }
  - { expect: { A: { life: 31 } } }
---
name: An ability on the stack can be targeted by its kind
why: CR 113.3b-c, 701.6a
cards:
  - name: Shifting Eel
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: adapt, amount: 2 }] }]
  - name: Curious Scout
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: explore, subject: this }]
  - name: Free Squelch
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack, ability: activated } } }] }
players:
  A: { battlefield: [{ card: Shifting Eel, as: eel }], hand: [{ card: Curious Scout, as: scout }] }
  B: { hand: [Free Squelch] }
steps:
  - { by: A, cast: scout }
  - { resolve: top }
  - { refuse: { by: B, cast: Free Squelch, targets: [scout] } }
  - { resolve: all }
  - { by: A, activate: eel }
  - { by: B, cast: Free Squelch, targets: [eel] }
  - { resolve: all }
  - { expect: { eel: { power: 1 } } }
---
name: Cards exiled with a permanent are those of that object alone
why: CR 607.2a, 400.7
cards:
  - name: Soul Jar
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: move, subject: { target: { type: creature } }, to: exile }]
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: move, subject: { class: { type: any, zone: exile, exiled_with_this: true } }, to: hand }]
  - name: Free Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield }
players:
  A:
    battlefield:
      - { card: Soul Jar, as: jar }
      - { card: Soul Jar, as: jar2 }
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - Centaur Courser
    hand: [Free Blink]
  B: {}
steps:
  - { by: A, activate: jar, targets: [corpse] }
  - { resolve: all }
  - { by: A, activate: jar2, targets: [ogre] }
  - { resolve: all }
  - { by: A, activate: jar, ability: 2 }
  - { resolve: all }
  - { expect: { corpse: { zone: hand }, ogre: { zone: exile } } }
  - { by: A, cast: Free Blink, targets: [jar2] }
  - { resolve: all }
  - { by: A, activate: jar2, ability: 2 }
  - { resolve: all }
  - { expect: { ogre: { zone: exile } } }
---
name: Another target is a different one
why: CR 115.3
cards:
  - name: Free Transfer
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { power: 1 }, until: end_of_turn }
          - do: modify
            subject: { target: { type: creature }, as: second, other: true }
            change: { power: -1 }
            until: end_of_turn
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }], hand: [Free Transfer] }
  B: {}
steps:
  - { refuse: { by: A, cast: Free Transfer, targets: [corpse, corpse] } }
  - { by: A, cast: Free Transfer, targets: [corpse, ogre] }
  - { resolve: all }
  - { expect: { corpse: { power: 3 }, ogre: { power: 3 } } }
---
name: Targets can be required to be alike or unlike
why: CR 601.2c
cards:
  - name: Free Decay
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: any, zone: graveyard }, count: 2, alike: owner }, to: exile }]
  - name: Free Parting
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: creature }, count: 2, unlike: controller }, to: hand }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }]
    graveyard: [{ card: Forest, as: forest }, { card: Island, as: island }]
    hand: [Free Decay, Free Parting]
  B: { battlefield: [{ card: Centaur Courser, as: courser }], graveyard: [{ card: Swamp, as: swamp }] }
steps:
  - { refuse: { by: A, cast: Free Decay, targets: [forest, swamp] } }
  - { by: A, cast: Free Decay, targets: [forest, island] }
  - { resolve: all }
  - { refuse: { by: A, cast: Free Parting, targets: [corpse, ogre] } }
  - { by: A, cast: Free Parting, targets: [corpse, courser] }
  - { resolve: all }
  - { expect: { courser: { zone: hand }, A: { exile: 2 } } }
---
name: A subject can be narrowed by a condition on each member
why: CR 608.2c
cards:
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Reckoning
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: lose_life
            amount: 5
            who: { those: { class: opponent }, if: { amount: { of: life_lost, subject: each }, is: { min: 1 } } }
players:
  A: { hand: [Free Ping, Free Reckoning] }
  B: {}
  C: {}
steps:
  - { by: A, cast: Free Ping, targets: [C] }
  - { resolve: all }
  - { by: A, cast: Free Reckoning }
  - { resolve: all }
  - { expect: { B: { life: 20 }, C: { life: 14 } } }
---
name: A condition can name the step
why: CR 602.5
cards:
  - name: Dawn Bell
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: gain_life, amount: 1 }]
        only_if: { all_of: [{ turn: you }, { step: upkeep }] }
players:
  A: { battlefield: [{ card: Dawn Bell, as: bell }] }
  B: {}
steps:
  - { refuse: { by: A, activate: bell } }
  - { advance: { step: upkeep, active: B } }
  - { refuse: { by: A, activate: bell } }
  - { advance: { step: upkeep, active: A } }
  - { by: A, activate: bell }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: What depends on the step follows it, though nothing else changes
why: CR 602.5, 611.3a
cards:
  - name: Dusk Bell
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }], only_if: { step: end } }
      - { kind: static, subject: this, change: { power: 1 }, while: { step: main2 } }
players:
  A: { battlefield: [{ card: Dusk Bell, as: bell }] }
  B: {}
steps:
  - { advance: main2 }
  - { expect: { bell: { power: 2 } } }
  - { advance: end }
  - { expect: { bell: { power: 1 } } }
  - { by: A, activate: bell }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: What was attached to a creature is known after it has died
why: CR 608.2h
cards:
  - name: Grave Robber's Tax
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects:
          - { do: destroy, subject: { class: { type: artifact, attached_to: event_subject } } }
players:
  A: { battlefield: [Grave Robber's Tax, Mountain], hand: [Shock] }
  B:
    {
      battlefield:
        [
          Child of Night,
          Manalith,
          { card: Suspicious Bookcase, as: wall },
          { card: Swiftfoot Boots, attached_to: wall },
          { card: Fireshrieker, attached_to: Child of Night },
        ],
    }
steps:
  - { by: A, cast: Shock, targets: [Child of Night] }
  - resolve: all
  - expect: { B: { graveyard: [Child of Night, Fireshrieker] } }
---
name: A creature as a source of damage is a permanent, and not a card in a hand
why: CR 109.2
cards:
  - name: Beast Ward
    cost: "{0}"
    types: [artifact]
    abilities:
      [
        {
          kind: replacement,
          when: { event: damage, subject: you, source: { class: { type: creature } } },
          prevent: all,
        },
      ]
  - name: Spitting Newt
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      [
        {
          kind: activated,
          cost: { actions: [{ do: sacrifice, subject: this }] },
          effects: [{ do: damage, subject: { class: opponent }, amount: 1 }],
        },
        {
          kind: activated,
          zone: hand,
          cost: { actions: [{ do: discard, subject: this }] },
          effects: [{ do: damage, subject: { class: opponent }, amount: 3 }],
        },
      ]
players:
  A: { battlefield: [{ card: Spitting Newt, as: played }], hand: [{ card: Spitting Newt, as: held }] }
  B: { battlefield: [Beast Ward] }
steps:
  - { by: A, activate: played }
  - resolve: all
  - expect: { B: { life: 20 } }
  - { by: A, activate: held, ability: 2 }
  - resolve: all
  - expect: { B: { life: 17 } }
