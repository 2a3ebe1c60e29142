name: Triggers go on the stack in turn order from the active player, so the last seat's resolves first
why: CR 603.3b
cards:
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Gain Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [Entry Watcher]
  B:
    battlefield: [Entry Watcher]
    hand: [Gain Watcher]
  C:
    battlefield: [Entry Watcher]
steps:
  - { by: B, cast: Gain Watcher }
  - resolve: top
  - expect:
      stack: 3
  - resolve: top
  - expect:
      A: { life: 21 }
      B: { life: 20 }
      C: { life: 20 }
  - resolve: top
  - expect:
      C: { life: 21 }
      B: { life: 20 }
---
name: A player orders their own simultaneous triggers
why: CR 603.3b
cards:
  - name: Upkeep Gain
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: step, step: upkeep }, effects: [{ do: gain_life, amount: 2 }] }]
  - name: Upkeep Doubling
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: step, step: upkeep }
        effects: [{ do: gain_life, amount: { of: life, subject: you } }]
players:
  A:
    battlefield: [Upkeep Gain, Upkeep Doubling]
  B: {}
steps:
  - advance: upkeep
  - { by: A, order: [Upkeep Gain, Upkeep Doubling] }
  - resolve: all
  - expect:
      A: { life: 44 }
  - advance: upkeep
  - { by: A, order: [Upkeep Doubling, Upkeep Gain] }
  - resolve: all
  - expect:
      A: { life: 90 }
---
name: A trigger waits until the resolving spell is done
why: CR 603.3
cards:
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Soldiers then Double
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
          - { do: gain_life, amount: { of: life, subject: you } }
players:
  A:
    battlefield: [Entry Watcher]
    hand: [Soldiers then Double]
  B: {}
steps:
  - { by: A, cast: Soldiers then Double }
  - resolve: top
  - expect:
      A: { life: 40 }
      stack: 1
---
name: A trigger belongs to whoever controlled its source when it triggered
why: CR 603.3a
cards:
  - name: Gain Drawer
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: gain_life }, effects: [{ do: draw, amount: 1 }] }]
  - name: Gain then Steal
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: gain_life, who: { class: opponent }, amount: 1 }
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    hand: [Gain then Steal]
  B:
    battlefield: [Gain Drawer]
steps:
  - { by: A, cast: Gain then Steal, targets: [Gain Drawer] }
  - resolve: all
  - expect:
      B: { hand: 1 }
      A: { hand: 0 }
---
name: One event with several occurrences triggers for each
why: CR 603.2c
cards:
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
players:
  A:
    battlefield: [Entry Watcher]
    hand: [Two Soldiers]
  B: {}
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: top
  - expect:
      stack: 2
---
name: '"One or more" triggers once for each event, and knows how many'
why: CR 603.2c
cards:
  - name: Group Mourner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when:
          event: move
          subject: { class: { type: creature } }
          from: battlefield
          to: graveyard
          one_or_more: true
        effects: [{ do: draw, amount: 1 }, { do: gain_life, amount: { of: event } }]
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield: [Group Mourner, { card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Destroy Creatures]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Destroy Creatures }
  - resolve: top
  - expect:
      stack: 1
  - resolve: all
  - expect:
      A: { life: 23, hand: 1 }
---
name: '"One or more" triggers again for a second instruction of the same spell'
why: CR 603.2c and 608.2c
cards:
  - name: Group Greeter
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield, one_or_more: true }
        effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: event_subject }]
  - name: Soldiers Twice
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
  - name: Count Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { of: power, subject: { class: { type: creature, controller: you } } } }]
players:
  A:
    battlefield: [Group Greeter]
    hand: [Soldiers Twice, Count Power]
  B: {}
steps:
  - { by: A, cast: Soldiers Twice }
  - resolve: top
  - expect:
      stack: 2
  - resolve: all
  - { by: A, cast: Count Power }
  - resolve: all
  - expect:
      A: { life: 28 }
---
name: '"Only once each turn" ignores later events until the next turn'
why: CR 603.2
cards:
  - name: Once Greeter
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
        limit: once_each_turn
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
players:
  A:
    battlefield: [Once Greeter]
    hand: [3 Two Soldiers]
  B: {}
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { life: 21 }
  - advance: upkeep
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: Permanents that enter together see each other
why: CR 603.6a
cards:
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Return All
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: permanent, zone: graveyard } }
            to: battlefield
            enters: { controller: owner }
players:
  A:
    graveyard: [{ card: Walking Corpse, as: corpse }, Entry Watcher, { card: Centaur Courser, as: courser }]
    hand: [Return All]
  B: {}
steps:
  - { by: A, cast: Return All }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A permanent enters already changed by continuous effects
why: CR 603.6b
cards:
  - name: Big Greeter
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature, power: { min: 2 } } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Team Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, controller: you } }, change: { power: 1, toughness: 1 } }
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
players:
  A:
    battlefield: [Big Greeter, Team Bonus]
    hand: [Two Soldiers]
  B: {}
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A creature that enters with no abilities has no enters trigger
why: CR 603.6b and 603.10
cards:
  - name: Mass Humbling
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
  - name: Arriving Healer
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 2 }]
players:
  A:
    battlefield: [Mass Humbling]
    hand: [Arriving Healer]
  B: {}
steps:
  - { by: A, cast: Arriving Healer }
  - resolve: all
  - expect:
      A: { life: 20 }
---
name: An intervening "if" that is false stops the ability from triggering
why: CR 603.4
cards:
  - name: Escorted Upkeep
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: step, step: upkeep }
        effects: [{ do: gain_life, amount: 2 }]
        if: { amount: { per: { type: creature, controller: you } }, is: { min: 1 } }
players:
  A:
    battlefield: [Escorted Upkeep]
  B: {}
steps:
  - advance: upkeep
  - expect:
      stack: 0
---
name: An intervening "if" is checked again on resolution
why: CR 603.4
cards:
  - name: Escorted Upkeep
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: step, step: upkeep }
        effects: [{ do: gain_life, amount: 2 }]
        if: { amount: { per: { type: creature, controller: you } }, is: { min: 1 } }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Escorted Upkeep, { card: Walking Corpse, as: corpse }]
  B:
    hand: [Destroy One]
steps:
  - advance: upkeep
  - expect:
      stack: 1
  - { by: B, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
---
name: An intervening "if" about a creature that died uses what it last was
why: CR 603.4 and 603.10a
cards:
  - name: Returning Wolf
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, from: battlefield, to: graveyard }
        effects:
          - do: move
            subject: this
            to: battlefield
            enters: { controller: owner, counters: [{ counter: +1/+1, amount: 1 }] }
        if: { not: { subject: this, matches: { counter: +1/+1 } } }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Returning Wolf]
  B:
    hand: [2 Destroy One]
steps:
  - { by: B, cast: Destroy One, targets: [Returning Wolf] }
  - resolve: all
  - expect:
      Returning Wolf: { power: 2, toughness: 2, zone: battlefield }
  - { by: B, cast: Destroy One, targets: [Returning Wolf] }
  - resolve: all
  - expect:
      Returning Wolf: { zone: graveyard }
---
name: An optional trigger goes on the stack, and the choice comes on resolution
why: CR 603.5
cards:
  - name: Optional Upkeep
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: step, step: upkeep }
        effects: [{ do: may, effects: [{ do: gain_life, amount: 2 }] }]
players:
  A:
    battlefield: [Optional Upkeep]
  B: {}
steps:
  - advance: upkeep
  - expect:
      stack: 1
      question: none
  - resolve: all
  - { by: A, answer: false }
  - expect:
      A: { life: 20 }
---
name: A trigger with no legal target is removed
why: CR 603.3d
cards:
  - name: Arriving Sniper
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects:
          - { do: damage, amount: 1, subject: { target: { type: creature, controller: opponent } } }
          - { do: gain_life, amount: 3 }
players:
  A:
    hand: [Arriving Sniper]
  B: {}
steps:
  - { by: A, cast: Arriving Sniper }
  - resolve: top
  - expect:
      stack: 0
      A: { life: 20 }
---
name: A modal trigger chooses among the modes that have targets as it goes on the stack
why: CR 603.3c
cards:
  - name: Modal Arrival
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        modes:
          - [{ do: destroy, subject: { target: { type: artifact } } }]
          - [{ do: gain_life, amount: 3 }]
          - [{ do: lose_life, who: { target: player }, amount: 3 }]
players:
  A:
    hand: [Modal Arrival]
  B: {}
steps:
  - { by: A, cast: Modal Arrival }
  - resolve: top
  - refuse: { by: A, answer: 1 }
  - { by: A, answer: 3 }
  - { by: A, answer: [B] }
  - expect:
      stack: 1
  - resolve: all
  - expect:
      B: { life: 17 }
---
name: Creatures that die together see each other die
why: CR 603.10a
cards:
  - name: Death Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield: [Death Watcher, { card: Walking Corpse, as: corpse }]
    hand: [Destroy Creatures]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Destroy Creatures }
  - resolve: all
  - expect:
      A: { life: 23 }
---
name: A creature that died first does not see a later death in the same spell
why: CR 603.10a and 608.2c
cards:
  - name: Death Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Destroy in Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: destroy, subject: { target: { type: creature }, as: first } }
          - { do: destroy, subject: { target: { type: creature }, as: second } }
players:
  A:
    battlefield: [Death Watcher, { card: Walking Corpse, as: corpse }]
    hand: [Destroy in Turn]
  B: {}
steps:
  - { by: A, cast: Destroy in Turn, targets: [Death Watcher, corpse] }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: A dies trigger sees the permanent as it was, animated or stripped
why: CR 603.10a
cards:
  - name: Death Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Animate One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { types: { add: [creature] }, base: { power: 3, toughness: 3 } }
            until: end_of_turn
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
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
    battlefield: [Death Watcher, { card: Forest, as: forest }]
    hand: [Animate One, 2 Destroy One, Lose Abilities]
  B:
    battlefield: [Highland Game]
steps:
  - { by: A, cast: Animate One, targets: [forest] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [forest] }
  - resolve: all
  - expect:
      A: { life: 21 }
  - { by: A, cast: Lose Abilities, targets: [Highland Game] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [Highland Game] }
  - resolve: all
  - expect:
      B: { life: 20 }
---
name: A leaves trigger fires for any destination, and reads last known information
why: CR 603.6c and 608.2h
cards:
  - name: Departing Healer
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, from: battlefield }
        effects: [{ do: gain_life, amount: { of: power, subject: this } }]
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
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield: [Departing Healer]
    hand: [Plus Two]
  B:
    hand: [Bounce One]
steps:
  - { by: A, cast: Plus Two, targets: [Departing Healer] }
  - resolve: all
  - { by: B, cast: Bounce One, targets: [Departing Healer] }
  - resolve: all
  - expect:
      A: { life: 24 }
---
name: A stolen creature's dies trigger is the thief's
why: CR 603.3a and 603.10a
cards:
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    hand: [Steal for a Turn, Destroy One]
  B:
    battlefield: [Highland Game]
steps:
  - { by: A, cast: Steal for a Turn, targets: [Highland Game] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [Highland Game] }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 20, graveyard: [Highland Game] }
---
name: A dies trigger finds the card only in the zone that it first went to
why: CR 603.6c
cards:
  - name: Returning Wolf
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, from: battlefield, to: graveyard }
        effects:
          - do: move
            subject: this
            to: battlefield
            enters: { controller: owner, counters: [{ counter: +1/+1, amount: 1 }] }
        if: { not: { subject: this, matches: { counter: +1/+1 } } }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Exile Card
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { target: { type: any, zone: graveyard } }, to: exile }] }
players:
  A:
    battlefield: [Returning Wolf]
  B:
    hand: [Destroy One, Exile Card]
steps:
  - { by: B, cast: Destroy One, targets: [Returning Wolf] }
  - resolve: top
  - { by: B, cast: Exile Card, targets: [Returning Wolf] }
  - resolve: all
  - expect:
      Returning Wolf: { zone: exile }
---
name: An Aura's trigger finds the creature that it enchanted in the graveyard
why: CR 603.6e
cards:
  - name: Rescue Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: triggered
        when: { event: move, subject: attached, from: battlefield, to: graveyard }
        effects: [{ do: move, subject: event_subject, to: battlefield }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Rescue Aura, attached_to: corpse }]
    hand: [Destroy One]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, controller: A }
      Rescue Aura: { zone: graveyard }
---
name: A replaced event triggers nothing
why: CR 603.2g
cards:
  - name: Death Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Graveyard Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: move, to: graveyard }, move: { to: exile } }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Death Watcher, { card: Walking Corpse, as: corpse }, Graveyard Exiler]
    hand: [Destroy One]
  B: {}
steps:
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
---
name: Entering tapped is not becoming tapped
why: CR 603.2e
cards:
  - name: Tap Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: tap, subject: { class: { type: creature } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
  - name: Tap One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: tap, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Tap Watcher, { card: Walking Corpse, as: corpse }]
    graveyard: [Diregraf Ghoul]
    hand: [Return One, 2 Tap One]
  B: {}
steps:
  - { by: A, cast: Return One, targets: [Diregraf Ghoul] }
  - resolve: all
  - { by: A, cast: Tap One, targets: [Diregraf Ghoul] }
  - resolve: all
  - expect:
      A: { life: 20 }
  - { by: A, cast: Tap One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: A trigger in the graveyard works there and nowhere else
why: CR 113.6b and 113.6m
cards:
  - name: Returning Spirit
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: move, subject: this, to: hand }]
        zone: graveyard
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [{ card: Returning Spirit, as: alive }]
    graveyard: [{ card: Returning Spirit, as: dead }]
    exile: [{ card: Returning Spirit, as: gone }]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: top
  - expect:
      stack: 1
  - resolve: all
  - expect:
      dead: { zone: hand }
      alive: { zone: battlefield }
      gone: { zone: exile }
---
name: A spell's own cast trigger resolves first, even if the spell is then countered
why: CR 601.2i and 113.6k
cards:
  - name: Announced Giant
    cost: "{0}"
    types: [creature]
    power: 5
    toughness: 5
    abilities:
      - { kind: triggered, when: { event: cast, subject: this }, effects: [{ do: gain_life, amount: 2 }], zone: stack }
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    hand: [Announced Giant]
  B:
    hand: [Counter One]
steps:
  - { by: A, cast: Announced Giant }
  - expect:
      stack: 2
  - { by: B, cast: Counter One, targets: [Announced Giant] }
  - resolve: all
  - expect:
      A: { life: 22 }
      Announced Giant: { zone: graveyard }
---
name: A card can trigger on its own discard
why: CR 113.6k
cards:
  - name: Discarded Healer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: discard, subject: this }
        effects: [{ do: gain_life, amount: 2 }]
        zone: hand
  - name: Force Discard
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
players:
  A:
    hand: [Force Discard]
  B:
    hand: [Discarded Healer]
steps:
  - { by: A, cast: Force Discard, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 22 }
---
name: A card can trigger on its own milling, and finds itself in the graveyard
why: CR 113.6k and 400.7e
cards:
  - name: Milled Jelly
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: mill, subject: this }
        effects: [{ do: move, subject: this, to: battlefield }]
        zone: library
  - name: Mill Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: mill, who: { target: player }, amount: 2 }] }]
players:
  A:
    hand: [Mill Two]
  B:
    library: [Forest, Milled Jelly]
steps:
  - { by: A, cast: Mill Two, targets: [B] }
  - resolve: all
  - expect:
      Milled Jelly: { zone: battlefield, controller: B }
---
name: A trigger on reaching the graveyard from anywhere does not look back
why: CR 603.6c and 603.10
cards:
  - name: Buried Healer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: graveyard }
        effects: [{ do: gain_life, amount: 2 }]
        zone: anywhere
  - name: Mass Humbling
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Mill Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: mill, who: { target: player }, amount: 2 }] }]
players:
  A:
    battlefield: [{ card: Buried Healer, as: alive }, Mass Humbling]
    library: [Buried Healer, Forest]
    hand: [Destroy One, Mill Two]
  B: {}
steps:
  - { by: A, cast: Destroy One, targets: [alive] }
  - resolve: all
  - expect:
      A: { life: 22 }
  - { by: A, cast: Mill Two, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 24 }
---
name: Each card drawn is its own event, and a card put into the hand is not drawn
why: CR 121.2 and 121.5
cards:
  - name: Draw Watcher
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: draw, player: you }, effects: [{ do: gain_life, amount: 1 }] }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
  - name: Take the Top
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { top: 1 }, to: hand }] }]
players:
  A:
    battlefield: [Draw Watcher]
    hand: [Draw Two, Take the Top]
  B: {}
steps:
  - { by: A, cast: Draw Two }
  - resolve: all
  - { by: A, cast: Take the Top }
  - resolve: all
  - expect:
      A: { life: 22, hand: 3 }
---
name: Sacrificing and destroying are told apart
why: CR 701.21a and 701.8b
cards:
  - name: Fate Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: sacrifice, player: opponent }, effects: [{ do: gain_life, amount: 1 }] }
      - kind: triggered
        when: { event: destroy, subject: { class: { type: creature } } }
        effects: [{ do: gain_life, amount: 10 }]
  - name: Force Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { target: player } }] }
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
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
players:
  A:
    battlefield: [Fate Watcher, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [Force Sacrifice, Deal Three, Minus Two]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Force Sacrifice, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 21 }
  - { by: A, cast: Deal Three, targets: [courser] }
  - resolve: all
  - expect:
      A: { life: 31 }
  - { by: A, cast: Minus Two, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 31 }
---
name: A spell that is countered triggers, and one with no legal target does not
why: CR 603.10e and 608.2b
cards:
  - name: Counter Watcher
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: counter }, effects: [{ do: gain_life, amount: 1 }] }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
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
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield: [Counter Watcher, { card: Walking Corpse, as: corpse }]
    hand: [Draw Two, Plus Two]
  B:
    hand: [Counter One, Bounce One]
steps:
  - { by: A, cast: Draw Two }
  - { by: B, cast: Counter One, targets: [Draw Two] }
  - resolve: all
  - expect:
      A: { life: 21 }
  - { by: A, cast: Plus Two, targets: [corpse] }
  - { by: B, cast: Bounce One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Becoming the target triggers once for a spell that targets twice
why: CR 601.2c and 603.2c
cards:
  - name: Target Watcher
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: triggered, when: { event: target, subject: this }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Two Boosts
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature }, as: first }
            change: { power: 1, toughness: 0 }
            until: end_of_turn
          - do: modify
            subject: { target: { type: creature }, as: second }
            change: { power: 0, toughness: 2 }
            until: end_of_turn
players:
  A:
    battlefield: [Target Watcher]
    hand: [Two Boosts]
  B: {}
steps:
  - { by: A, cast: Two Boosts, targets: [Target Watcher, Target Watcher] }
  - expect:
      stack: 2
---
name: Damage is loss of life, and so is paying it
why: CR 120.3a and 119.4
cards:
  - name: Loss Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: lose_life, player: opponent }
        effects: [{ do: gain_life, amount: { of: event } }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Costs Life
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: additional_cost, cost: { actions: [{ do: lose_life, amount: 3 }] } }
      - { kind: spell, effects: [{ do: gain_life, amount: 9 }] }
players:
  A:
    battlefield: [Loss Watcher]
    hand: [Deal Two]
  B:
    hand: [Costs Life]
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 22 }
  - { by: B, cast: Costs Life }
  - resolve: all
  - expect:
      A: { life: 25 }
---
name: Zero damage and zero life gained are no events
why: CR 120.8 and 119.10
cards:
  - name: Damage Watcher
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: damage }, effects: [{ do: draw, amount: 1 }] }]
  - name: Gain Drawer
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: gain_life }, effects: [{ do: draw, amount: 1 }] }]
  - name: Nothing Much
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: { per: { type: creature, controller: you } }, subject: { target: any } }
          - { do: gain_life, amount: { per: { type: creature, controller: you } } }
players:
  A:
    battlefield: [Damage Watcher, Gain Drawer]
    hand: [Nothing Much]
  B: {}
steps:
  - { by: A, cast: Nothing Much, targets: [B] }
  - resolve: top
  - expect:
      stack: 0
---
name: Counters that a permanent enters with are put on it
why: CR 122.6
cards:
  - name: Growth Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: put_counters, counter: +1/+1, subject: { class: { type: creature, controller: you } } }
        effects: [{ do: gain_life, amount: { of: event } }]
  - name: Grown Beast
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 3 }] }
players:
  A:
    battlefield: [Growth Watcher]
    hand: [Grown Beast]
  B: {}
steps:
  - { by: A, cast: Grown Beast }
  - resolve: all
  - expect:
      A: { life: 23 }
---
name: Damage to a planeswalker removes counters, which triggers
why: CR 120.3c
cards:
  - name: Loyalty Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: remove_counters, counter: loyalty }
        effects: [{ do: gain_life, amount: { of: event } }]
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
players:
  A:
    battlefield: [Loyalty Watcher]
    hand: [Deal Five]
  B:
    battlefield: [Plain Walker]
steps:
  - { by: A, cast: Deal Five, targets: [Plain Walker] }
  - resolve: all
  - expect:
      A: { life: 24 }
---
name: Creating tokens triggers for the kind of token named
why: CR 701.7a
cards:
  - name: Soldier Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: create, player: you, token: { type: creature, subtype: Soldier } }
        effects: [{ do: gain_life, amount: { of: event } }]
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
  - name: One Wall
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 1, token: { types: [creature], subtypes: [Wall], power: 0, toughness: 4 } }]
players:
  A:
    battlefield: [Soldier Watcher]
    hand: [Two Soldiers, One Wall]
  B: {}
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: A, cast: One Wall }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: An Equipment that moves becomes attached, and one that stays does not
why: CR 603.2e and 701.3b
cards:
  - name: Attachment Watcher
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: triggered, when: { event: attach, source: this }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Free Blade
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
      - { kind: equip, cost: { mana: "{0}" } }
players:
  A:
    battlefield: [Attachment Watcher, Free Blade]
  B: {}
steps:
  - { by: A, activate: Free Blade, targets: [Attachment Watcher] }
  - resolve: all
  - { by: A, activate: Free Blade, targets: [Attachment Watcher] }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: An Aura that enters on a creature becomes attached to it
why: CR 303.4, 608.3c and 603.2e
cards:
  - name: Attachment Watcher
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: triggered, when: { event: attach, source: this }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
players:
  A:
    battlefield: [Attachment Watcher]
    hand: [Growth Aura]
  B: {}
steps:
  - { by: A, cast: Growth Aura, targets: [Attachment Watcher] }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Scrying triggers even with an empty library, but scry 0 does not
why: CR 701.22b and 701.22d
cards:
  - name: Scry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: scry, player: you }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Scry per Creature
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: scry, amount: { per: { type: creature, controller: you } } }] }]
  - { name: Scry Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: scry, amount: 2 }] }] }
players:
  A:
    battlefield: [Scry Watcher]
    library: []
    hand: [Scry per Creature, Scry Two]
  B: {}
steps:
  - { by: A, cast: Scry per Creature }
  - resolve: all
  - expect:
      A: { life: 20 }
  - { by: A, cast: Scry Two }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Shuffling triggers, even with an empty library
why: CR 701.24e
cards:
  - name: Shuffle Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: shuffle, player: opponent }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Force Shuffle
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: shuffle, who: { target: player } }] }]
players:
  A:
    battlefield: [Shuffle Watcher]
    hand: [Force Shuffle]
  B:
    library: []
steps:
  - { by: A, cast: Force Shuffle, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Shuffling cards into a library is one shuffle of that library
why: CR 701.24c
cards:
  - name: Shuffle Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: shuffle, player: opponent }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Shuffle Creatures Away
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { class: { type: creature } }, to: library, position: shuffled }]
players:
  A:
    battlefield: [Shuffle Watcher]
    hand: [Shuffle Creatures Away]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Shuffle Creatures Away }
  - resolve: all
  - expect:
      A: { life: 21 }
      B: { library: 22 }
---
name: Transforming triggers the face that is now up
why: CR 701.27e
cards:
  - name: Sleeping Face
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    back:
      name: Waking Face
      types: [creature]
      power: 2
      toughness: 2
      abilities:
        - { kind: triggered, when: { event: transform, subject: this }, effects: [{ do: gain_life, amount: 2 }] }
  - name: Transform One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: transform, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Sleeping Face, as: face }]
    hand: [2 Transform One]
  B: {}
steps:
  - { by: A, cast: Transform One, targets: [face] }
  - resolve: all
  - expect:
      A: { life: 22 }
  - { by: A, cast: Transform One, targets: [face] }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A delayed trigger happens once, at the next such event
why: CR 603.7b
cards:
  - name: End Step Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: delay
            when: { event: step, step: end }
            effects: [{ do: gain_life, amount: 2 }]
            until: indefinitely
players:
  A:
    hand: [End Step Gain]
  B: {}
steps:
  - { by: A, cast: End Step Gain }
  - resolve: all
  - expect:
      A: { life: 20 }
  - advance: end
  - expect:
      stack: 1
  - resolve: all
  - expect:
      A: { life: 22 }
  - advance: end
  - expect:
      stack: 0
---
name: A delayed trigger with a duration repeats until it ends
why: CR 603.7b
cards:
  - name: Greet This Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: delay
            when: { event: move, subject: { class: { type: creature } }, to: battlefield }
            effects: [{ do: gain_life, amount: 1 }]
            until: end_of_turn
            repeats: true
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
players:
  A:
    hand: [Greet This Turn, 3 Two Soldiers]
  B: {}
steps:
  - { by: A, cast: Greet This Turn }
  - resolve: all
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { life: 24 }
---
name: A delayed trigger does not see what happened before it was made
why: CR 603.7a
cards:
  - name: Too Late
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
          - do: delay
            when: { event: move, subject: { class: { type: creature } }, to: battlefield }
            effects: [{ do: gain_life, amount: 1 }]
            until: indefinitely
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
players:
  A:
    hand: [Too Late, Two Soldiers]
  B: {}
steps:
  - { by: A, cast: Too Late }
  - resolve: all
  - expect:
      A: { life: 20 }
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: A delayed trigger follows its object through a change of type, but not of zone
why: CR 603.7c
cards:
  - name: Tap and Doom
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: tap, subject: { target: { type: creature } } }
          - do: delay
            when: { event: step, step: end }
            effects: [{ do: destroy, subject: { ref: target } }]
            until: indefinitely
  - name: Become Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { types: { set: [land] } }
            until: end_of_turn
  - name: Blink One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile }
          - { do: move, subject: { ref: target }, to: battlefield, enters: { controller: owner } }
players:
  A:
    hand: [2 Tap and Doom]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Become Land, Blink One]
steps:
  - { by: A, cast: Tap and Doom, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Tap and Doom, targets: [courser] }
  - resolve: all
  - { by: B, cast: Become Land, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Blink One, targets: [courser] }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      corpse: { zone: graveyard }
      courser: { zone: battlefield }
---
name: A delayed trigger returns the card that its spell exiled
why: CR 603.7c and 400.7j
cards:
  - name: Slow Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: creature } }, to: exile }
          - do: delay
            when: { event: step, step: end }
            effects: [{ do: move, subject: { ref: target }, to: battlefield, enters: { controller: owner } }]
            until: indefinitely
players:
  A:
    hand: [Slow Blink]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Slow Blink, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: exile }
  - advance: end
  - resolve: all
  - expect:
      corpse: { zone: battlefield, controller: B }
---
name: A delayed trigger can wait for its target to die
why: CR 603.7c
cards:
  - name: Mark for Return
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 1, toughness: 0 }
            until: end_of_turn
          - do: delay
            when: { event: move, subject: { ref: target }, from: battlefield, to: graveyard }
            effects: [{ do: move, subject: event_subject, to: battlefield }]
            until: end_of_turn
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    hand: [Mark for Return, Destroy Creatures]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Mark for Return, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Destroy Creatures }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, controller: A }
      courser: { zone: graveyard }
---
name: A delayed trigger is its maker's, whoever has the source by then
why: CR 603.7e
cards:
  - name: Patient Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - do: delay
            when: { event: step, step: end }
            effects: [{ do: gain_life, amount: 2 }]
            until: indefinitely
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A:
    battlefield: [Patient Relic]
  B:
    hand: [Steal for Good]
steps:
  - { by: A, activate: Patient Relic }
  - resolve: all
  - { by: B, cast: Steal for Good, targets: [Patient Relic] }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 20 }
---
name: A reflexive trigger targets after the action, and can be responded to
why: CR 603.12
cards:
  - name: Sacrifice to Throw
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: may
            effects: [{ do: sacrifice, subject: { choose: { type: creature } }, as: thrown }]
            when_done: [{ do: damage, amount: { of: power, subject: { ref: thrown } }, subject: { target: any } }]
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
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
    hand: [Sacrifice to Throw]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Plus Two]
steps:
  - { by: A, cast: Sacrifice to Throw }
  - resolve: top
  - { by: A, answer: [ogre] }
  - { by: A, answer: [spider] }
  - expect:
      stack: 1
      ogre: { zone: graveyard }
  - { by: B, cast: Plus Two, targets: [spider] }
  - resolve: all
  - expect:
      spider: { zone: battlefield, damage: 4 }
---
name: A reflexive trigger does not happen if the action is declined
why: CR 603.12
cards:
  - name: Sacrifice to Throw
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: may
            effects: [{ do: sacrifice, subject: { choose: { type: creature } }, as: thrown }]
            when_done: [{ do: damage, amount: { of: power, subject: { ref: thrown } }, subject: { target: any } }]
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
    hand: [Sacrifice to Throw]
  B: {}
steps:
  - { by: A, cast: Sacrifice to Throw }
  - resolve: top
  - { by: A, answer: [] }
  - expect:
      stack: 0
---
name: A reflexive trigger happens once for each time its event did
why: CR 603.12a
cards:
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
  - name: Sweep and Reflect
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: destroy, subject: { class: { type: creature } }, as: destroyed }
          - do: reflexive
            ref: destroyed
            effects:
              - { do: lose_life, who: { controller_of: event_subject }, amount: { of: power, subject: event_subject } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Sweep and Reflect]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, Sturdy Bear]
steps:
  - { by: A, cast: Sweep and Reflect }
  - resolve: top
  - expect:
      stack: 2
  - resolve: all
  - expect:
      A: { life: 18 }
      B: { life: 17 }
---
name: A state trigger waits while it is on the stack, and triggers again if the state remains
why: CR 603.8
cards:
  - name: Low Life Alarm
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { state: { amount: { of: life, subject: you }, is: { below: 18 } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Low Life Alarm]
  B:
    hand: [Deal Five, Gain Three]
steps:
  - { by: B, cast: Deal Five, targets: [A] }
  - resolve: top
  - expect:
      stack: 1
  - { by: B, cast: Gain Three }
  - resolve: top
  - expect:
      stack: 1
  - resolve: top
  - expect:
      A: { life: 16 }
      stack: 1
  - resolve: all
  - expect:
      A: { life: 18 }
---
name: A state trigger resolves though the state has passed
why: CR 603.8
cards:
  - name: Low Life Alarm
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { state: { amount: { of: life, subject: you }, is: { below: 18 } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Low Life Alarm]
    hand: [Gain Three]
  B:
    hand: [Deal Three]
steps:
  - { by: B, cast: Deal Three, targets: [A] }
  - resolve: top
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: A state trigger sees a state that lasts only part of a resolution
why: CR 603.8
cards:
  - name: Empty Hand Alarm
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { state: { amount: { per: { type: any, zone: hand, owner: you } }, is: { max: 0 } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: New Hand
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: discard, subject: { class: { type: any, zone: hand, owner: you } }, as: discarded }
          - { do: draw, amount: { of: this_way, ref: discarded } }
players:
  A:
    battlefield: [Empty Hand Alarm]
    hand: [2 Forest, New Hand]
  B: {}
steps:
  - { by: A, cast: New Hand }
  - resolve: all
  - expect:
      A: { life: 21, hand: [2 Plains] }
---
name: Triggers caused by state-based actions join those already waiting
why: CR 603.3b and 704.3
cards:
  - name: Short-Lived Healer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 0
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
      - kind: triggered
        when: { event: move, subject: this, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 2 }]
players:
  A:
    hand: [Short-Lived Healer]
  B: {}
steps:
  - { by: A, cast: Short-Lived Healer }
  - resolve: top
  - expect:
      stack: 2
      Short-Lived Healer: { zone: graveyard }
  - resolve: all
  - expect:
      A: { life: 23 }
---
name: A trigger that happens once each turn, granted twice, happens twice
why: CR 113.2c
cards:
  - name: Once Greeter Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change:
          gain:
            - kind: triggered
              when: { event: gain_life, player: you }
              effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
              limit: once_each_turn
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [2 Once Greeter Banner, { card: Walking Corpse, as: corpse }]
    hand: [2 Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
---
name: An Aura's trigger on its creature's death finds the Aura in the graveyard
why: CR 603.6e
cards:
  - name: Returning Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: triggered
        when: { event: move, subject: attached, from: battlefield, to: graveyard }
        effects: [{ do: move, subject: this, to: hand }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Returning Aura, attached_to: corpse }]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      A: { hand: [Returning Aura], graveyard: [Walking Corpse] }
