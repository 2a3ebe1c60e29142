name: One filter decides a mass effect
why: CR 611.2c; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Boost
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, color: green, toughness: { min: 4 } } }
            change: { power: 1, toughness: 0 }
            until: end_of_turn
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Boost]
  B: {}
steps:
  - { by: A, cast: Filtered Boost }
  - resolve: all
  - expect:
      spider: { power: 3, toughness: 4 }
      courser: { power: 3, toughness: 3 }
      wall: { power: 0, toughness: 5 }
---
name: One filter decides a static ability
why: CR 611.3a; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, color: green, toughness: { min: 4 } } }
        change: { rules: [{ rule: cant_attack }] }
  - name: Lose Abilities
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
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Banner, Lose Abilities]
  B: {}
steps:
  - { by: A, cast: Filtered Banner }
  - resolve: all
  - { by: A, cast: Lose Abilities, targets: [wall] }
  - resolve: all
  - refuse: { by: A, attack: { spider: B } }
  - { by: A, attack: { courser: B, wall: B } }
---
name: One filter decides a sweeper
why: CR 608.2h; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Sweep
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { class: { type: creature, color: green, toughness: { min: 4 } } } }]
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Sweep]
  B: {}
steps:
  - { by: A, cast: Filtered Sweep }
  - resolve: all
  - expect:
      spider: { zone: graveyard }
      courser: { zone: battlefield }
      wall: { zone: battlefield }
---
name: One filter decides a count
why: CR 608.2h; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Count
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { per: { type: creature, color: green, toughness: { min: 4 } } } }]
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Count]
  B: {}
steps:
  - { by: A, cast: Filtered Count }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: One filter decides a condition
why: CR 608.2c; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Condition
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: if
            condition: { amount: { per: { type: creature, color: green, toughness: { min: 4 } } }, is: { min: 1 } }
            effects: [{ do: gain_life, amount: 1 }]
            otherwise: [{ do: lose_life, amount: 5 }]
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [2 Filtered Condition, Bounce One]
  B: {}
steps:
  - { by: A, cast: Filtered Condition }
  - resolve: all
  - expect:
      A: { life: 21 }
  - { by: A, cast: Bounce One, targets: [spider] }
  - resolve: all
  - { by: A, cast: Filtered Condition }
  - resolve: all
  - expect:
      A: { life: 16 }
---
name: One filter decides a trigger
why: CR 603.10a; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Mourner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when:
          event: move
          subject: { class: { type: creature, color: green, toughness: { min: 4 } } }
          from: battlefield
          to: graveyard
        effects: [{ do: gain_life, amount: { of: toughness, subject: event_subject } }]
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Mourner, Destroy Creatures]
  B: {}
steps:
  - { by: A, cast: Filtered Mourner }
  - resolve: all
  - { by: A, cast: Destroy Creatures }
  - resolve: all
  - expect:
      A: { life: 24 }
---
name: One filter decides a replacement
why: CR 614.1a; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Exiler
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when:
          event: move
          subject: { class: { type: creature, color: green, toughness: { min: 4 } } }
          from: battlefield
          to: graveyard
        move: { to: exile }
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Exiler, Destroy Creatures]
  B: {}
steps:
  - { by: A, cast: Filtered Exiler }
  - resolve: all
  - { by: A, cast: Destroy Creatures }
  - resolve: all
  - expect:
      spider: { zone: exile }
      courser: { zone: graveyard }
      wall: { zone: graveyard }
---
name: One filter decides a cost
why: CR 601.2h; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Cost
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost:
          actions: [{ do: sacrifice, subject: { choose: { type: creature, color: green, toughness: { min: 4 } } } }]
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Cost]
  B: {}
steps:
  - refuse: { by: A, cast: Filtered Cost, pay: [courser] }
  - refuse: { by: A, cast: Filtered Cost, pay: [wall] }
  - { by: A, cast: Filtered Cost, pay: [spider] }
  - expect:
      spider: { zone: graveyard }
---
name: One filter decides a target
why: CR 601.2c; only the green creature with toughness 4 or more matches
cards:
  - name: Filtered Target
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: tap, subject: { target: { type: creature, color: green, toughness: { min: 4 } } } }]
players:
  A:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Centaur Courser, as: courser }
      - { card: Wall of Mist, as: wall }
    hand: [Filtered Target]
  B: {}
steps:
  - refuse: { by: A, cast: Filtered Target, targets: [courser] }
  - refuse: { by: A, cast: Filtered Target, targets: [wall] }
  - { by: A, cast: Filtered Target, targets: [spider] }
  - resolve: all
  - expect:
      spider: { tapped: true }
---
name: A list of types means all of them
why: CR 205.2b
cards:
  - name: Exile Artifact Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { class: { type: [artifact, creature] } }, to: exile }] }]
players:
  A:
    battlefield:
      - { card: Field Creeper, as: creeper }
      - { card: Walking Corpse, as: corpse }
      - { card: Manalith, as: manalith }
    hand: [Exile Artifact Creatures]
  B: {}
steps:
  - { by: A, cast: Exile Artifact Creatures }
  - resolve: all
  - expect:
      creeper: { zone: exile }
      corpse: { zone: battlefield }
      manalith: { zone: battlefield }
---
name: Alternatives mean any of them
why: CR 205.2b
cards:
  - name: Exile Artifacts or Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { any_of: [{ type: artifact }, { type: land }] } }, to: exile }]
players:
  A:
    battlefield:
      - { card: Field Creeper, as: creeper }
      - { card: Walking Corpse, as: corpse }
      - { card: Forest, as: forest }
    hand: [Exile Artifacts or Lands]
  B: {}
steps:
  - { by: A, cast: Exile Artifacts or Lands }
  - resolve: all
  - expect:
      creeper: { zone: exile }
      forest: { zone: exile }
      corpse: { zone: battlefield }
---
name: A negated list means none of them
why: CR 109.2
cards:
  - name: Exile Neither Black nor Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: creature, not: [{ color: black }, { keyword: flying }] } }
            to: exile
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Rustwing Falcon, as: falcon }
      - { card: Centaur Courser, as: courser }
    hand: [Exile Neither Black nor Flying]
  B: {}
steps:
  - { by: A, cast: Exile Neither Black nor Flying }
  - resolve: all
  - expect:
      courser: { zone: exile }
      corpse: { zone: battlefield }
      falcon: { zone: battlefield }
---
name: A supertype is matched
why: CR 205.4c
cards:
  - name: Exile Basic Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: land, supertype: basic } }, to: exile }] }
players:
  A:
    battlefield: [{ card: Forest, as: forest }, { card: Reliquary Tower, as: tower }]
    hand: [Exile Basic Lands]
  B: {}
steps:
  - { by: A, cast: Exile Basic Lands }
  - resolve: all
  - expect:
      forest: { zone: exile }
      tower: { zone: battlefield }
---
name: A list of subtypes means all of them
why: CR 205.3m
cards:
  - name: Exile Centaur Warriors
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: creature, subtype: [Centaur, Warrior] } }, to: exile }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Onakke Ogre, as: ogre }]
    hand: [Exile Centaur Warriors]
  B: {}
steps:
  - { by: A, cast: Exile Centaur Warriors }
  - resolve: all
  - expect:
      courser: { zone: exile }
      ogre: { zone: battlefield }
---
name: Colourless is having no colour
why: CR 105.2c
cards:
  - name: Exile Colorless
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: permanent, color: colorless } }, to: exile }] }
players:
  A:
    battlefield:
      - { card: Field Creeper, as: creeper }
      - { card: Forest, as: forest }
      - { card: Walking Corpse, as: corpse }
    hand: [Exile Colorless]
  B: {}
steps:
  - { by: A, cast: Exile Colorless }
  - resolve: all
  - expect:
      creeper: { zone: exile }
      forest: { zone: exile }
      corpse: { zone: battlefield }
---
name: Multicoloured is having two colours or more
why: CR 105.2b
cards:
  - name: Also Blue
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { colors: { add: [blue] } }
            until: end_of_turn
  - name: Exile Multicolored
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: permanent, color: multicolored } }, to: exile }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Field Creeper, as: creeper }
    hand: [Also Blue, Exile Multicolored]
  B: {}
steps:
  - { by: A, cast: Also Blue, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Exile Multicolored }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      courser: { zone: battlefield }
      creeper: { zone: battlefield }
---
name: A keyword is matched whether printed or granted
why: CR 613.1f
cards:
  - name: Grant Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [flying] }, until: end_of_turn }
  - name: Exile Fliers
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: creature, keyword: flying } }, to: exile }] }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Rustwing Falcon, as: falcon }
    hand: [Grant Flying, Exile Fliers]
  B: {}
steps:
  - { by: A, cast: Grant Flying, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Exile Fliers }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      falcon: { zone: exile }
      courser: { zone: battlefield }
---
name: A power bound reads current power, and no noncreature has any
why: CR 208.3
cards:
  - name: Plus Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: end_of_turn
  - name: Exile Weaklings
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: permanent, power: { max: 2 } } }, to: exile }] }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Walking Corpse, as: corpse2 }
      - { card: Forest, as: forest }
    hand: [Plus Two, Exile Weaklings]
  B: {}
steps:
  - { by: A, cast: Plus Two, targets: [corpse2] }
  - resolve: all
  - { by: A, cast: Exile Weaklings }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      corpse2: { zone: battlefield }
      forest: { zone: battlefield }
---
name: A toughness bound reads current toughness, and not damage
why: CR 120.6 and 208.1
cards:
  - name: Minus Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: -2, toughness: -2 }
            until: end_of_turn
  - name: Exile Frail Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: creature, toughness: { max: 3 } } }, to: exile }]
players:
  A:
    battlefield:
      - { card: Centaur Courser, as: courser }
      - { card: Giant Spider, as: spider, damage: 2 }
      - { card: Wall of Mist, as: wall }
    hand: [Minus Two, Exile Frail Creatures]
  B: {}
steps:
  - { by: A, cast: Minus Two, targets: [wall] }
  - resolve: all
  - { by: A, cast: Exile Frail Creatures }
  - resolve: all
  - expect:
      courser: { zone: exile }
      wall: { zone: exile }
      spider: { zone: battlefield }
---
name: Strict bounds leave out their ends
why: CR 202.3
cards:
  - name: Exile Middling Values
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: permanent, mana_value: { above: 2, below: 4 } } }, to: exile }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Giant Spider, as: spider }
    hand: [Exile Middling Values]
  B: {}
steps:
  - { by: A, cast: Exile Middling Values }
  - resolve: all
  - expect:
      courser: { zone: exile }
      corpse: { zone: battlefield }
      spider: { zone: battlefield }
---
name: A bound can be an amount
why: CR 608.2h
cards:
  - name: Exile Outnumbered Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: creature, power: { below: { per: { type: land, controller: you } } } } }
            to: exile
players:
  A:
    battlefield: [3 Forest, { card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Exile Outnumbered Creatures]
  B: {}
steps:
  - { by: A, cast: Exile Outnumbered Creatures }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      courser: { zone: battlefield }
---
name: A name is matched, a copy included
why: CR 201.2 and 707.2
cards:
  - name: Become Copy
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature }, as: changed }
            change: { copy: { target: { type: creature }, as: original } }
            until: end_of_turn
  - name: Exile Corpses
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: creature, name: Walking Corpse } }, to: exile }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
    hand: [Become Copy, Exile Corpses]
  B: {}
steps:
  - { by: A, cast: Become Copy, targets: [ogre, corpse] }
  - resolve: all
  - { by: A, cast: Exile Corpses }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      ogre: { zone: exile }
      courser: { zone: battlefield }
---
name: Owner and controller are separate
why: CR 108.3 and 110.2
cards:
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
  - name: Exile Stolen Goods
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: permanent, controller: you, owner: opponent } }, to: exile }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Steal for Good, Exile Stolen Goods]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Onakke Ogre, as: ogre }]
steps:
  - { by: A, cast: Steal for Good, targets: [ogre] }
  - resolve: all
  - { by: A, cast: Exile Stolen Goods }
  - resolve: all
  - expect:
      ogre: { zone: exile }
      corpse: { zone: battlefield }
      courser: { zone: battlefield }
---
name: A kind of counter is matched
why: CR 122.1
cards:
  - name: Exile Charged Permanents
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: permanent, counter: charge } }, to: exile }] }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse, counters: { charge: 1 } }
      - { card: Centaur Courser, as: courser, counters: { +1/+1: 1 } }
    hand: [Exile Charged Permanents]
  B: {}
steps:
  - { by: A, cast: Exile Charged Permanents }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      courser: { zone: battlefield }
---
name: Being a token is matched
why: CR 111.1
cards:
  - name: One Wall
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 1, token: { types: [creature], subtypes: [Wall], power: 0, toughness: 4 } }]
  - name: Exile Nontokens
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: creature, token: false } }, to: exile }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [One Wall, Exile Nontokens]
  B: {}
steps:
  - { by: A, cast: One Wall }
  - resolve: all
  - { by: A, cast: Exile Nontokens }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      Wall: { zone: battlefield }
---
name: Being untapped is matched
why: CR 110.5
cards:
  - name: Exile Untapped Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: creature, tapped: false } }, to: exile }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser, tapped: true }]
    hand: [Exile Untapped Creatures]
  B: {}
steps:
  - { by: A, cast: Exile Untapped Creatures }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      courser: { zone: battlefield }
---
name: Attacking and blocking are matched
why: CR 508.1k and 509.1g
cards:
  - name: Exile Combatants
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: creature, any_of: [{ attacking: true }, { blocking: true }] } }
            to: exile
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Exile Combatants]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, attack: { corpse: B } }
  - { by: B, block: { wall: corpse } }
  - { by: A, cast: Exile Combatants }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      wall: { zone: exile }
      courser: { zone: battlefield }
      spider: { zone: battlefield }
---
name: What is attached to it is matched
why: CR 301.5a
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Exile Equipped Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: creature, attachment: { type: artifact, subtype: Equipment } } }
            to: exile
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Marauder's Axe, as: axe, attached_to: corpse }
      - { card: Growth Aura, attached_to: courser }
    hand: [Exile Equipped Creatures]
  B: {}
steps:
  - { by: A, cast: Exile Equipped Creatures }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      courser: { zone: battlefield }
---
name: Having attacked or blocked this turn outlasts combat
why: CR 608.2i
cards:
  - name: Exile Veterans
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject:
              class: { type: creature, any_of: [{ history: attacked_this_turn }, { history: has_blocked_this_turn }] }
            to: exile
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Exile Veterans]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, attack: { corpse: B } }
  - { by: B, block: { wall: corpse } }
  - advance: main2
  - { by: A, cast: Exile Veterans }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      wall: { zone: exile }
      courser: { zone: battlefield }
      spider: { zone: battlefield }
---
name: Having entered this turn is forgotten in the next
why: CR 608.2i
cards:
  - name: Blink One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile }
          - { do: move, subject: { ref: target }, to: battlefield, enters: { controller: owner } }
  - name: Exile Newcomers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: creature, history: entered_this_turn } }, to: exile }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [2 Blink One, Exile Newcomers]
  B: {}
steps:
  - { by: A, cast: Blink One, targets: [courser] }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Blink One, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Exile Newcomers }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      courser: { zone: battlefield }
---
name: Having dealt damage is remembered across turns
why: CR 608.2i
cards:
  - name: Exile Blooded Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: creature, history: has_dealt_damage } }, to: exile }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Exile Blooded Creatures]
  B: {}
steps:
  - { by: A, attack: { corpse: B } }
  - advance: upkeep
  - { by: A, cast: Exile Blooded Creatures }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      courser: { zone: battlefield }
---
name: Having been cast is matched, from any zone
why: CR 400.7d
cards:
  - name: Graveyard Crawler
    cost: "{B}"
    types: [creature]
    power: 2
    toughness: 1
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: may_cast }] }, zone: graveyard }]
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
  - name: Exile Cast Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { class: { type: creature, history: was_cast } }, to: exile }] }
players:
  A:
    battlefield: [Swamp]
    graveyard: [{ card: Graveyard Crawler, as: crawler }, { card: Walking Corpse, as: corpse }]
    hand: [Return One, Exile Cast Creatures]
  B: {}
steps:
  - { by: A, cast: crawler }
  - resolve: all
  - { by: A, cast: Return One, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Exile Cast Creatures }
  - resolve: all
  - expect:
      crawler: { zone: exile }
      corpse: { zone: battlefield }
---
name: Having been cast from the hand is matched
why: CR 400.7d
cards:
  - name: Graveyard Crawler
    cost: "{B}"
    types: [creature]
    power: 2
    toughness: 1
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: may_cast }] }, zone: graveyard }]
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
  - name: Exile Hand-Cast Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: creature, history: was_cast_from_hand } }, to: exile }]
players:
  A:
    battlefield: [Swamp]
    graveyard: [{ card: Graveyard Crawler, as: crawler }]
    hand: [{ card: Plain Bear, as: bear }, Exile Hand-Cast Creatures]
  B: {}
steps:
  - { by: A, cast: crawler }
  - resolve: all
  - { by: A, cast: bear }
  - resolve: all
  - { by: A, cast: Exile Hand-Cast Creatures }
  - resolve: all
  - expect:
      bear: { zone: exile }
      crawler: { zone: battlefield }
---
name: A static ability reaches its controller's own noncreature permanents
why: CR 611.3a
cards:
  - name: Relic Guard
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: { class: { type: permanent, controller: you, not: { type: creature } } }
        change: { gain: [indestructible] }
  - name: Destroy Nonlands
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: destroy, subject: { class: { type: permanent, not: { type: land } } } }] }
players:
  A:
    battlefield:
      - Relic Guard
      - { card: Manalith, as: manalith }
      - { card: Forest, as: forest }
      - { card: Field Creeper, as: creeper }
  B:
    battlefield: [{ card: Manalith, as: manalith2 }]
    hand: [Destroy Nonlands]
steps:
  - expect:
      forest: { has: [indestructible] }
  - { by: B, cast: Destroy Nonlands }
  - resolve: all
  - expect:
      manalith: { zone: battlefield }
      creeper: { zone: graveyard }
      manalith2: { zone: graveyard }
  - expect:
      forest: { lacks: [indestructible] }
---
name: '"Other" leaves out the source, and not others of its name'
why: CR 201.5
cards:
  - name: Bonus Lord
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you, except_this: true } }
        change: { power: 1, toughness: 1 }
players:
  A:
    battlefield: [{ card: Bonus Lord, as: first }, { card: Bonus Lord, as: second }]
  B: {}
steps:
  - expect:
      first: { power: 3, toughness: 3 }
      second: { power: 3, toughness: 3 }
---
name: A chosen colour and a chosen name are matched
why: CR 607.2d and 201.4
cards:
  - name: Exile by Color
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: choose, value: color }
          - { do: move, subject: { class: { type: permanent, color: chosen } }, to: exile }
  - name: Exile by Name
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: choose, value: { name: { type: creature } } }
          - { do: move, subject: { class: { type: creature, name: chosen } }, to: exile }
players:
  A:
    hand: [Exile by Color, Exile by Name]
  B:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
steps:
  - { by: A, cast: Exile by Color }
  - resolve: all
  - { by: A, answer: black }
  - { by: A, cast: Exile by Name }
  - resolve: all
  - refuse: { by: A, answer: Forest }
  - { by: A, answer: Onakke Ogre }
  - expect:
      corpse: { zone: exile }
      ogre: { zone: exile }
      courser: { zone: battlefield }
---
name: The same fields match cards in other zones and spells
why: CR 109.2a and 109.2b
cards:
  - name: Count Green Creatures
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: gain_life, amount: { per: { type: creature, color: green, zone: graveyard } } }
          - { do: gain_life, amount: { per: { type: creature, color: green, zone: exile }, times: 10 } }
          - { do: lose_life, who: { class: opponent }, amount: { per: { type: creature, color: green, zone: stack } } }
players:
  A:
    battlefield: [{ card: Giant Spider, as: spider }, Forest]
    graveyard: [{ card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    exile: [{ card: Colossal Dreadmaw, as: dreadmaw }]
    hand: [{ card: Llanowar Elves, as: elves }, Count Green Creatures]
  B:
    graveyard: [{ card: Thornhide Wolves, as: wolves }]
steps:
  - { by: A, cast: elves }
  - { by: A, cast: Count Green Creatures }
  - resolve: top
  - expect:
      A: { life: 32 }
      B: { life: 19 }
---
name: A spell is matched by what it targets
why: CR 115.9b
cards:
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Counter if Ours
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: counter
            subject: { target: { type: any, zone: stack, targets: { class: { type: creature, controller: you } } } }
players:
  A:
    hand: [Deal Three, Deal Two]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Counter if Ours]
steps:
  - { by: A, cast: Deal Three, targets: [B] }
  - { by: A, cast: Deal Two, targets: [corpse] }
  - refuse: { by: B, cast: Counter if Ours, targets: [Deal Three] }
  - { by: B, cast: Counter if Ours, targets: [Deal Two] }
  - resolve: all
  - expect:
      corpse: { zone: battlefield }
      B: { life: 17 }
---
name: A permanent card is any card that could be a permanent
why: CR 110.4a
cards:
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    graveyard: [Shock, { card: Forest, as: forest }]
    hand: [Return One]
  B: {}
steps:
  - refuse: { by: A, cast: Return One, targets: [Shock] }
  - { by: A, cast: Return One, targets: [forest] }
  - resolve: all
  - expect:
      forest: { zone: battlefield }
---
name: A condition can be all, any or none of others, and can ask whose turn it is
why: CR 608.2c
cards:
  - name: Three Tests
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: if
            condition:
              all_of: [{ turn: you }, { amount: { per: { type: creature, controller: you } }, is: { min: 1 } }]
            effects: [{ do: gain_life, amount: 1 }]
          - do: if
            condition:
              any_of: [{ turn: opponent }, { amount: { per: { type: land, controller: you } }, is: { min: 1 } }]
            effects: [{ do: gain_life, amount: 10 }]
          - do: if
            condition: { not: { amount: { per: { type: creature, controller: opponent } }, is: { min: 1 } } }
            effects: [{ do: gain_life, amount: 100 }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Three Tests]
  B:
    hand: [Three Tests]
steps:
  - { by: A, cast: Three Tests }
  - resolve: all
  - expect:
      A: { life: 121 }
  - { by: B, cast: Three Tests }
  - resolve: all
  - expect:
      B: { life: 30 }
---
name: A condition can test a subject against a filter
why: CR 608.2c
cards:
  - name: Burn Zombies More
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: 1, subject: { target: { type: creature } } }
          - do: if
            condition: { subject: { ref: target }, matches: { subtype: Zombie } }
            effects: [{ do: damage, amount: 2, subject: { controller_of: { ref: target } } }]
players:
  A:
    hand: [2 Burn Zombies More]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Burn Zombies More, targets: [courser] }
  - resolve: all
  - expect:
      B: { life: 20 }
  - { by: A, cast: Burn Zombies More, targets: [corpse] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: A static ability follows its filter as permanents tap, attack and turns pass
why: CR 611.3a
cards:
  - name: Shifting Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, tapped: false } }, change: { power: 0, toughness: 1 } }
      - { kind: static, subject: { class: { type: creature, attacking: true } }, change: { power: 1, toughness: 0 } }
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [hexproof] }
        while: { turn: opponent }
players:
  A:
    battlefield: [Shifting Banner, { card: Walking Corpse, as: corpse }]
  B: {}
steps:
  - expect:
      corpse: { power: 2, toughness: 3, lacks: [hexproof] }
  - { by: A, attack: { corpse: B } }
  - expect:
      corpse: { power: 3, toughness: 2 }
  - advance: main2
  - expect:
      corpse: { power: 2, toughness: 2 }
  - advance: upkeep
  - expect:
      corpse: { has: [hexproof] }
---
name: A spell no longer targets what has left
why: CR 115.9b
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
  - name: Counter if Ours
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: counter
            subject: { target: { type: any, zone: stack, targets: { class: { type: creature, controller: you } } } }
players:
  A:
    hand: [Deal Two]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Bounce One, Counter if Ours]
steps:
  - { by: A, cast: Deal Two, targets: [corpse] }
  - { by: B, cast: Bounce One, targets: [corpse] }
  - resolve: top
  - refuse: { by: B, cast: Counter if Ours, targets: [Deal Two] }
