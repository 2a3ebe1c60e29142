name: A modal spell does only the chosen mode, and needs only its targets
why: CR 700.2a and 700.2c
cards:
  - name: One of Three
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        modes:
          - [{ do: destroy, subject: { target: { type: creature } } }]
          - [{ do: gain_life, amount: 3 }]
          - [{ do: damage, amount: 2, subject: { target: player } }]
players:
  A:
    hand: [One of Three]
  B: {}
steps:
  - refuse: { by: A, cast: One of Three, modes: [1] }
  - refuse: { by: A, cast: One of Three, targets: [B], modes: [2, 3] }
  - { by: A, cast: One of Three, modes: [2] }
  - resolve: all
  - expect:
      A: { life: 23 }
      B: { life: 20 }
---
name: Two modes happen in printed order, and no mode is chosen twice
why: CR 700.2d and 608.2c
cards:
  - name: Two of Three
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        choose: 2
        modes:
          - - do: create
              amount: 2
              token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
          - [{ do: gain_life, amount: { per: { type: creature, controller: you } } }]
          - [{ do: damage, amount: 2, subject: { target: player } }]
players:
  A:
    hand: [Two of Three]
  B: {}
steps:
  - refuse: { by: A, cast: Two of Three, modes: [1, 1] }
  - refuse: { by: A, cast: Two of Three, modes: [1] }
  - { by: A, cast: Two of Three, modes: [2, 1] }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: Each mode has its own target, and one being illegal leaves the other
why: CR 700.2c and 608.2b
cards:
  - name: One or Both
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        choose: { up_to: 2, at_least: 1 }
        modes:
          - [{ do: tap, subject: { target: { type: creature } } }]
          - - do: modify
              subject: { target: { type: creature } }
              change: { power: 1, toughness: 1 }
              until: end_of_turn
  - name: Grant Hexproof
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [hexproof] }, until: end_of_turn }
players:
  A:
    hand: [One or Both]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Grant Hexproof]
steps:
  - refuse: { by: A, cast: One or Both, modes: [] }
  - { by: A, cast: One or Both, targets: [corpse, courser], modes: [1, 2] }
  - { by: B, cast: Grant Hexproof, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2, tapped: false }
      courser: { power: 4, toughness: 4, tapped: false }
---
name: An activated ability can be modal
why: CR 700.2a
cards:
  - name: Modal Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        modes: [[{ do: gain_life, amount: 1 }], [{ do: lose_life, who: { target: player }, amount: 1 }]]
players:
  A:
    battlefield: [Modal Relic]
  B: {}
steps:
  - { by: A, activate: Modal Relic, targets: [B], modes: [2] }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 19 }
---
name: X is announced and paid for
why: CR 107.3a
cards:
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [4 Forest]
    hand: [Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain X, x: 4 }
  - { by: A, cast: Gain X, x: 3 }
  - resolve: all
  - expect:
      A: { life: 23 }
---
name: Two X symbols are each paid
why: CR 107.3a
cards:
  - name: Gain Double X
    cost: "{X}{X}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [5 Forest]
    hand: [Gain Double X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain Double X, x: 3 }
  - { by: A, cast: Gain Double X, x: 2 }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: X is zero when a spell is cast without paying its mana cost
why: CR 107.3b
cards:
  - name: Free Casting
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: hand, owner: you } }
        change: { rules: [{ rule: may_cast, free: true }] }
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [Free Casting, 4 Island]
    hand: [Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain X, x: 2 }
  - { by: A, cast: Gain X, x: 0 }
  - resolve: all
  - expect:
      A: { life: 20 }
      Gain X: { zone: graveyard }
---
name: X counts towards mana value on the stack
why: CR 202.3e
cards:
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
  - name: Gain Its Value
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { of: mana_value, subject: { target: { type: any, zone: stack } } } }]
players:
  A:
    battlefield: [4 Forest]
    hand: [Gain X]
  B:
    hand: [Gain Its Value]
steps:
  - { by: A, cast: Gain X, x: 3 }
  - { by: B, cast: Gain Its Value, targets: [Gain X] }
  - resolve: all
  - expect:
      B: { life: 24 }
---
name: An enters ability reads the X of the spell, though the permanent's mana value does not
why: CR 107.3m and 202.3e
cards:
  - name: Arriving X
    cost: "{X}{G}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects:
          - { do: gain_life, amount: { of: x } }
          - { do: lose_life, who: { class: opponent }, amount: { of: mana_value, subject: this } }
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
    battlefield: [4 Forest]
    hand: [Arriving X, Blink One]
  B: {}
steps:
  - { by: A, cast: Arriving X, x: 3 }
  - resolve: all
  - expect:
      A: { life: 23 }
      B: { life: 19 }
  - { by: A, cast: Blink One, targets: [Arriving X] }
  - resolve: all
  - expect:
      A: { life: 23 }
      B: { life: 18 }
---
name: X can say how many targets there are
why: CR 601.2c
cards:
  - name: Tap X
    cost: "{X}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: tap, subject: { target: { type: creature }, count: { of: x } } }] }]
players:
  A:
    battlefield: [3 Forest]
    hand: [Tap X]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - refuse: { by: A, cast: Tap X, targets: [corpse], x: 2 }
  - { by: A, cast: Tap X, targets: [corpse, courser], x: 2 }
  - resolve: all
  - expect:
      corpse: { tapped: true }
      courser: { tapped: true }
---
name: X can decide what may be targeted
why: CR 601.2b and 601.2c
cards:
  - name: Destroy Value X
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{X}" }
        effects: [{ do: destroy, subject: { target: { type: creature, mana_value: { equals: { of: x } } } } }]
players:
  A:
    battlefield: [Destroy Value X, 3 Forest]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - refuse: { by: A, activate: Destroy Value X, targets: [courser], x: 2 }
  - { by: A, activate: Destroy Value X, targets: [courser], x: 3 }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
---
name: One word "target" cannot name the same object twice
why: CR 115.3
cards:
  - name: Kill Two and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature }, count: 2 } }, { do: gain_life, amount: 3 }]
players:
  A:
    hand: [Kill Two and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - refuse: { by: A, cast: Kill Two and Gain, targets: [corpse, corpse] }
  - refuse: { by: A, cast: Kill Two and Gain, targets: [corpse] }
---
name: Two words "target" may name the same object
why: CR 115.3
cards:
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
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Two Boosts]
  B: {}
steps:
  - { by: A, cast: Two Boosts, targets: [corpse, corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 4 }
---
name: '"Another target" must differ from the first'
why: CR 115.3 and 601.2c
cards:
  - name: Boost and Shrink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature }, as: first }
            change: { power: 1, toughness: 1 }
            until: end_of_turn
          - do: modify
            subject: { target: { type: creature, not: { among: first } }, as: second }
            change: { power: -1, toughness: -1 }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Boost and Shrink]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - refuse: { by: A, cast: Boost and Shrink, targets: [corpse, corpse] }
  - { by: A, cast: Boost and Shrink, targets: [corpse, courser] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
      courser: { power: 2, toughness: 2 }
---
name: A target may depend on an earlier one
why: CR 601.2c
cards:
  - name: Player and Creature
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: 1, subject: { target: player, as: victim } }
          - do: damage
            amount: 2
            subject: { target: { type: creature, controller: { ref: victim } }, as: creature }
players:
  A:
    hand: [Player and Creature]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
  C:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - refuse: { by: A, cast: Player and Creature, targets: [B, spider] }
  - { by: A, cast: Player and Creature, targets: [C, spider] }
  - resolve: all
  - expect:
      C: { life: 19 }
      spider: { damage: 2 }
---
name: A dependent target is checked again against the earlier one
why: CR 608.2b
cards:
  - name: Player and Creature
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: 1, subject: { target: player, as: victim } }
          - do: damage
            amount: 2
            subject: { target: { type: creature, controller: { ref: victim } }, as: creature }
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    hand: [Player and Creature, Steal for a Turn]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Player and Creature, targets: [B, courser] }
  - { by: A, cast: Steal for a Turn, targets: [courser] }
  - resolve: all
  - expect:
      B: { life: 19 }
      courser: { damage: 0 }
---
name: A target for each opponent is one of that opponent's
why: CR 601.2c
cards:
  - name: Destroy One Each
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature, controller: each }, for_each: opponent } }]
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
    hand: [Destroy One Each]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
  C:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - refuse: { by: A, cast: Destroy One Each, targets: [corpse, courser] }
  - { by: A, cast: Destroy One Each, targets: [courser, spider] }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
      spider: { zone: graveyard }
      corpse: { zone: battlefield }
---
name: Any target is a creature, a player or a planeswalker
why: CR 115.4
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Deal Two]
  B:
    battlefield: [Plain Walker, { card: Manalith, as: manalith }]
    graveyard: [{ card: Walking Corpse, as: corpse }]
steps:
  - refuse: { by: A, cast: Deal Two, targets: [manalith] }
  - refuse: { by: A, cast: Deal Two, targets: [corpse] }
  - { by: A, cast: Deal Two, targets: [Plain Walker] }
  - resolve: all
  - expect:
      Plain Walker: { counters: { loyalty: 2 } }
---
name: Divided damage is announced with the targets, at least one to each
why: CR 601.2d
cards:
  - name: Divide Four
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: damage, amount: 4, subject: { target: any, count: { up_to: 3, at_least: 1 } }, divided: true }]
players:
  A:
    hand: [Divide Four]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Wall of Mist, as: wall }]
steps:
  - refuse: { by: A, cast: Divide Four, targets: [spider, B], divide: { spider: 4, B: 0 } }
  - refuse: { by: A, cast: Divide Four, targets: [spider, B], divide: { spider: 1, B: 1 } }
  - { by: A, cast: Divide Four, targets: [spider, B], divide: { spider: 1, B: 3 } }
  - resolve: all
  - expect:
      spider: { damage: 1 }
      B: { life: 17 }
---
name: The share of an illegal target is lost
why: CR 601.2d and 608.2b
cards:
  - name: Divide Four
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: damage, amount: 4, subject: { target: any, count: { up_to: 3, at_least: 1 } }, divided: true }]
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    hand: [Divide Four]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Bounce One]
steps:
  - { by: A, cast: Divide Four, targets: [spider, B], divide: { spider: 3, B: 1 } }
  - { by: B, cast: Bounce One, targets: [spider] }
  - resolve: all
  - expect:
      B: { life: 19 }
---
name: A trigger distributes counters as it goes on the stack
why: CR 603.3d
cards:
  - name: Counter Spreader
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects:
          - do: put_counters
            counter: +1/+1
            amount: 3
            subject: { target: { type: creature }, count: { up_to: 3, at_least: 1 } }
            divided: true
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Counter Spreader]
  B: {}
steps:
  - { by: A, cast: Counter Spreader }
  - resolve: top
  - { by: A, answer: [corpse, courser] }
  - { by: A, answer: { corpse: 2, courser: 1 } }
  - expect:
      stack: 1
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
      courser: { power: 4, toughness: 4 }
---
name: A sacrifice is paid before anyone can respond, and only with one's own permanent
why: CR 601.2h and 701.21a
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
  - name: Costs Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: sacrifice, subject: { choose: { type: creature } }, as: victim }] }
      - { kind: spell, effects: [{ do: gain_life, amount: { of: power, subject: { ref: victim } } }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }]
    hand: [Plus Two, Costs Sacrifice]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Plus Two, targets: [ogre] }
  - resolve: all
  - refuse: { by: A, cast: Costs Sacrifice, pay: [courser] }
  - { by: A, cast: Costs Sacrifice, pay: [ogre] }
  - expect:
      ogre: { zone: graveyard }
      stack: 1
  - resolve: all
  - expect:
      A: { life: 26 }
---
name: A spell cannot be discarded to pay for itself
why: CR 601.2a and 601.2h
cards:
  - name: Costs Discard
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: additional_cost, cost: { actions: [{ do: discard, subject: { choose: { type: any, zone: hand } } }] } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    hand: [Costs Discard]
  B:
    hand: [{ card: Forest, as: forest }, Costs Discard]
steps:
  - refuse: { by: A, cast: Costs Discard }
  - { by: B, cast: Costs Discard, pay: [forest] }
  - resolve: all
  - expect:
      forest: { zone: graveyard }
      B: { life: 21 }
---
name: A random discard as a cost needs enough other cards
why: CR 118.3 and 701.9b
cards:
  - name: Costs Random Discard
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: discard, subject: { choose: { type: any, zone: hand }, count: 2, by: random } }] }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    hand: [Forest, Costs Random Discard]
  B:
    hand: [3 Forest, Costs Random Discard]
steps:
  - refuse: { by: A, cast: Costs Random Discard }
  - { by: B, cast: Costs Random Discard }
  - resolve: all
  - expect:
      B: { life: 21, hand: [Forest] }
---
name: Cards are exiled as a cost, in full or not at all
why: CR 118.3 and 601.2h
cards:
  - name: Costs Exile
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost:
          actions: [{ do: move, subject: { choose: { type: any, zone: graveyard, owner: you }, count: 2 }, to: exile }]
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    graveyard: [{ card: Forest, as: forest }, { card: Island, as: island }, { card: Swamp, as: swamp }]
    hand: [Costs Exile]
  B:
    graveyard: [{ card: Mountain, as: mountain }]
steps:
  - refuse: { by: A, cast: Costs Exile, pay: [forest] }
  - refuse: { by: A, cast: Costs Exile, pay: [forest, mountain] }
  - { by: A, cast: Costs Exile, pay: [forest, swamp] }
  - resolve: all
  - expect:
      A: { life: 21, exile: [Forest, Swamp] }
---
name: A land may be tapped for mana and then returned as a cost of the same spell
why: CR 601.2g and 601.2h
cards:
  - name: Costs a Land
    cost: "{1}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: move, subject: { choose: { type: land, controller: you } }, to: hand }] }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Forest, as: forest }]
    hand: [Costs a Land]
  B: {}
steps:
  - { by: A, cast: Costs a Land, pay: [forest] }
  - resolve: all
  - expect:
      forest: { zone: hand }
      A: { life: 21 }
---
name: A creature tapped as a cost must be untapped, but may be newly arrived
why: CR 118.3 and 302.6
cards:
  - name: Costs Tapping
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: tap, subject: { choose: { type: creature, controller: you } } }] }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse, tapped: true }
      - { card: Centaur Courser, as: courser, sick: true }
      - { card: Onakke Ogre, as: ogre }
    hand: [Costs Tapping]
  B: {}
steps:
  - refuse: { by: A, cast: Costs Tapping, pay: [corpse] }
  - { by: A, cast: Costs Tapping, pay: [courser] }
  - expect:
      courser: { tapped: true }
---
name: A creature untapped as a cost must be tapped
why: CR 118.3 and 701.26b
cards:
  - name: Costs Untapping
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: untap, subject: { choose: { type: creature, controller: you } } }] }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse, tapped: true }, { card: Centaur Courser, as: courser }]
    hand: [Costs Untapping]
  B: {}
steps:
  - refuse: { by: A, cast: Costs Untapping, pay: [courser] }
  - { by: A, cast: Costs Untapping, pay: [corpse] }
  - expect:
      corpse: { tapped: false }
---
name: A card revealed as a cost stays in the hand, and the spell can read it
why: CR 701.20a and 701.20b
cards:
  - name: Costs Revealing
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: reveal, subject: { choose: { type: creature, zone: hand, owner: you } }, as: shown }] }
      - { kind: spell, effects: [{ do: gain_life, amount: { of: mana_value, subject: { ref: shown } } }] }
players:
  A:
    hand: [{ card: Colossal Dreadmaw, as: dreadmaw }, { card: Forest, as: forest }, Costs Revealing]
  B: {}
steps:
  - refuse: { by: A, cast: Costs Revealing, pay: [forest] }
  - { by: A, cast: Costs Revealing, pay: [dreadmaw] }
  - resolve: all
  - expect:
      A: { life: 26 }
      dreadmaw: { zone: hand }
---
name: Milling as a cost needs that many cards
why: CR 701.17b
cards:
  - name: Costs Milling
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: additional_cost, cost: { actions: [{ do: mill, amount: 2 }] } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    library: [Forest]
    hand: [Costs Milling]
  B:
    library: [2 Forest]
    hand: [Costs Milling]
steps:
  - refuse: { by: A, cast: Costs Milling }
  - { by: B, cast: Costs Milling }
  - expect:
      B: { library: 0, graveyard: 2 }
---
name: Life can be paid down to zero, and no further
why: CR 119.4
cards:
  - name: Costs Life
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: additional_cost, cost: { actions: [{ do: lose_life, amount: 3 }] } }
      - { kind: spell, effects: [{ do: gain_life, amount: 9 }] }
players:
  A:
    life: 2
    hand: [Costs Life]
  B:
    life: 3
    hand: [Costs Life]
steps:
  - refuse: { by: A, cast: Costs Life }
  - { by: B, cast: Costs Life }
  - expect:
      winner: A
---
name: Counters are put on a permanent as a cost
why: CR 601.2h
cards:
  - name: Costs a Counter
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost:
          actions:
            - { do: put_counters, counter: -1/-1, amount: 1, subject: { choose: { type: creature, controller: you } } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Costs a Counter]
  B:
    hand: [Costs a Counter]
steps:
  - { by: A, cast: Costs a Counter, pay: [courser] }
  - expect:
      courser: { power: 2, toughness: 2 }
      stack: 1
  - refuse: { by: B, cast: Costs a Counter }
---
name: Counters removed as a cost must all be there
why: CR 118.3
cards:
  - name: Counter Battery
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { actions: [{ do: remove_counters, subject: this, counter: charge, amount: 2 }] }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A:
    battlefield: [{ card: Counter Battery, counters: { charge: 3 } }]
  B: {}
steps:
  - { by: A, activate: Counter Battery }
  - expect:
      Counter Battery: { counters: { charge: 1 } }
  - refuse: { by: A, activate: Counter Battery }
---
name: A cost that puts counters on what cannot get them cannot be paid
why: CR 614.17b
cards:
  - name: No Counters
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: permanent } }, change: { rules: [{ rule: cant_get_counters }] } }
  - name: Wilting Wall
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 5
    abilities:
      - kind: activated
        cost: { actions: [{ do: put_counters, counter: -1/-1, amount: 1, subject: this }] }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Costs a Counter
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost:
          actions:
            - { do: put_counters, counter: -1/-1, amount: 1, subject: { choose: { type: creature, controller: you } } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [No Counters, Wilting Wall, Plain Walker]
    hand: [Costs a Counter]
  B: {}
steps:
  - refuse: { by: A, activate: Wilting Wall }
  - refuse: { by: A, activate: Plain Walker, ability: 1 }
  - refuse: { by: A, cast: Costs a Counter, pay: [Wilting Wall] }
---
name: One permanent cannot pay two sacrifices
why: CR 118.10
cards:
  - name: Costs Two Sacrifices
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost:
          actions:
            - { do: sacrifice, subject: { choose: { type: creature } } }
            - { do: sacrifice, subject: { choose: { type: artifact } } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Field Creeper, as: creeper }, { card: Walking Corpse, as: corpse }]
    hand: [Costs Two Sacrifices]
  B:
    battlefield: [{ card: Field Creeper, as: creeper2 }]
    hand: [Costs Two Sacrifices]
steps:
  - refuse: { by: A, cast: Costs Two Sacrifices, pay: [creeper, creeper] }
  - { by: A, cast: Costs Two Sacrifices, pay: [corpse, creeper] }
  - resolve: all
  - expect:
      A: { battlefield: 0 }
  - refuse: { by: B, cast: Costs Two Sacrifices }
---
name: Additional costs are still paid when the mana cost is not
why: CR 118.9d
cards:
  - name: Free Casting
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: hand, owner: you } }
        change: { rules: [{ rule: may_cast, free: true }] }
  - name: Costs More Mana
    cost: "{9}"
    types: [instant]
    abilities:
      - { kind: additional_cost, cost: { mana: "{G}" } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [Free Casting]
    hand: [{ card: Forest, as: forest }, Costs More Mana]
  B: {}
steps:
  - refuse: { by: A, cast: Costs More Mana }
  - { by: A, play: forest }
  - { by: A, cast: Costs More Mana }
  - expect:
      forest: { tapped: true }
---
name: A card with no mana cost can be cast only by another cost
why: CR 118.6 and 118.6a
cards:
  - name: Free Casting
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: hand, owner: you } }
        change: { rules: [{ rule: may_cast, free: true }] }
  - { name: Costless Gain, types: [instant], abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }] }
players:
  A:
    hand: [Costless Gain]
  B:
    battlefield: [Free Casting]
    hand: [Costless Gain]
steps:
  - refuse: { by: A, cast: Costless Gain }
  - { by: B, cast: Costless Gain }
  - resolve: all
  - expect:
      B: { life: 21 }
---
name: An increase applies to the spells that it describes, even those that cost nothing
why: CR 601.2f
cards:
  - name: Spell Tax
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, not: { type: creature } } }
        change: { rules: [{ rule: cost_change, generic: 1 }] }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [Spell Tax, 2 Forest]
    hand: [{ card: Llanowar Elves, as: elves }, Gain Three, Draw Two]
  B: {}
steps:
  - { by: A, cast: elves }
  - resolve: all
  - { by: A, cast: Gain Three }
  - resolve: all
  - refuse: { by: A, cast: Draw Two }
---
name: A reduction takes off generic mana only
why: CR 118.7a
cards:
  - name: Spell Discount
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, controller: you } }
        change: { rules: [{ rule: cost_change, generic: -3 }] }
players:
  A:
    battlefield: [Spell Discount]
    hand: [{ card: Centaur Courser, as: courser }, { card: Forest, as: forest }]
  B:
    battlefield: [{ card: Mountain, as: mountain }]
    hand: [Lightning Strike]
steps:
  - refuse: { by: A, cast: courser }
  - { by: A, play: forest }
  - { by: A, cast: courser }
  - resolve: all
  - expect:
      courser: { zone: battlefield }
  - refuse: { by: B, cast: Lightning Strike, targets: [A] }
---
name: Increases are added before reductions are taken off
why: CR 601.2f
cards:
  - name: Spell Discount
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, controller: you } }
        change: { rules: [{ rule: cost_change, generic: -3 }] }
  - name: Spell Tax
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, not: { type: creature } } }
        change: { rules: [{ rule: cost_change, generic: 1 }] }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Spell Discount, Spell Tax]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      A: { life: 23 }
---
name: A reduction pays for X
why: CR 601.2f and 107.3a
cards:
  - name: Spell Discount
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, controller: you } }
        change: { rules: [{ rule: cost_change, generic: -3 }] }
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [Spell Discount, 2 Forest]
    hand: [Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain X, x: 5 }
  - { by: A, cast: Gain X, x: 4 }
  - resolve: all
  - expect:
      A: { life: 24 }
---
name: A spell can reduce its own cost by a count
why: CR 601.2f
cards:
  - name: Cheaper by Artifacts
    cost: "{4}"
    types: [creature]
    power: 4
    toughness: 4
    abilities:
      - kind: static
        subject: this
        change: { rules: [{ rule: cost_change, generic: { per: { type: artifact, controller: you }, times: -1 } }] }
        zone: stack
players:
  A:
    battlefield: [2 Field Creeper, Forest]
    hand: [{ card: Island, as: island }, Cheaper by Artifacts]
  B: {}
steps:
  - refuse: { by: A, cast: Cheaper by Artifacts }
  - { by: A, play: island }
  - { by: A, cast: Cheaper by Artifacts }
  - resolve: all
  - expect:
      Cheaper by Artifacts: { zone: battlefield }
---
name: The total cost is locked in before its reducer is sacrificed
why: CR 601.2f and 601.2h
cards:
  - name: Discount Familiar
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, controller: you } }
        change: { rules: [{ rule: cost_change, generic: -3 }] }
players:
  A:
    battlefield: [Discount Familiar, Swamp]
    hand: [Blood Divination]
  B: {}
steps:
  - { by: A, cast: Blood Divination, pay: [Discount Familiar] }
  - resolve: all
  - expect:
      A: { hand: 3 }
---
name: A prohibition beats a permission
why: CR 101.2 and 601.3
cards:
  - name: Free Casting
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: hand, owner: you } }
        change: { rules: [{ rule: may_cast, free: true }] }
  - name: No Creature Spells
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, zone: stack, controller: opponent } }
        change: { rules: [{ rule: cant_be_cast }] }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Free Casting]
    hand: [{ card: Centaur Courser, as: courser }, Destroy One]
  B:
    battlefield: [No Creature Spells]
steps:
  - refuse: { by: A, cast: courser }
  - { by: A, cast: Destroy One, targets: [No Creature Spells] }
  - resolve: all
  - { by: A, cast: courser }
---
name: A prohibition on a mana value is held against the announced X
why: CR 601.2e and 601.3a
cards:
  - name: No Big Spells
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, mana_value: { min: 4 } } }
        change: { rules: [{ rule: cant_be_cast }] }
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [5 Forest, No Big Spells]
    hand: [Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain X, x: 3 }
  - { by: A, cast: Gain X, x: 2 }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: An X that escapes a prohibition allows the spell
why: CR 601.3a
cards:
  - name: No Small Spells
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, mana_value: { max: 2 } } }
        change: { rules: [{ rule: cant_be_cast }] }
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [5 Forest, No Small Spells]
    hand: [Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain X, x: 1 }
  - { by: A, cast: Gain X, x: 2 }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A permission to cast at instant speed is its controller's alone
why: CR 601.3b
cards:
  - name: Quick Creatures
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, zone: stack } }
        change: { rules: [{ rule: instant_timing }] }
turn: { active: A, step: end }
players:
  A:
    battlefield: [Forest]
    hand: [{ card: Llanowar Elves, as: elves }]
  B:
    battlefield: [Quick Creatures, Forest]
    hand: [{ card: Llanowar Elves, as: elves2 }]
steps:
  - refuse: { by: A, cast: elves }
  - { by: B, cast: elves2 }
  - resolve: all
  - expect:
      elves2: { zone: battlefield }
---
name: A card may say that it can be cast from the graveyard, at its usual time and cost
why: CR 601.3 and 113.6f
cards:
  - name: Graveyard Crawler
    cost: "{B}"
    types: [creature]
    power: 2
    toughness: 1
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: may_cast }] }, zone: graveyard }]
turn: { active: A, step: upkeep }
players:
  A:
    battlefield: [{ card: Swamp, as: swamp }]
    graveyard: [Graveyard Crawler]
  B: {}
steps:
  - refuse: { by: A, cast: Graveyard Crawler }
  - advance: main1
  - { by: A, cast: Graveyard Crawler }
  - resolve: all
  - expect:
      Graveyard Crawler: { zone: battlefield }
      swamp: { tapped: true }
---
name: A permission to play exiled cards covers lands, and ends with its duration
why: CR 601.3 and 611.2a
cards:
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Exile to Play
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { top: 3 }, to: exile, as: cards }
          - { do: modify, subject: { ref: cards }, change: { rules: [{ rule: may_play }] }, until: end_of_turn }
players:
  A:
    library: [{ card: Forest, as: forest }, { card: Llanowar Elves, as: elves }, Gain Three, Plains]
    hand: [Exile to Play]
  B: {}
steps:
  - { by: A, cast: Exile to Play }
  - resolve: all
  - { by: A, play: forest }
  - { by: A, cast: elves }
  - resolve: all
  - refuse: { by: B, cast: Gain Three }
  - advance: upkeep
  - refuse: { by: A, cast: Gain Three }
  - expect:
      elves: { zone: battlefield }
---
name: An ability that taps needs an untapped source, and a creature needs to have been there
why: CR 302.6 and 602.5a
cards:
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Tapping Relic
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { tap: true }, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [{ card: Pinging Archer, sick: true }, { card: Tapping Relic, sick: true }]
  B: {}
steps:
  - refuse: { by: A, activate: Pinging Archer, targets: [B] }
  - { by: A, activate: Tapping Relic }
  - resolve: all
  - refuse: { by: A, activate: Tapping Relic }
  - advance: { step: main1, active: B }
  - refuse: { by: A, activate: Pinging Archer, targets: [B] }
  - advance: { step: upkeep, active: A }
  - { by: A, activate: Pinging Archer, targets: [B] }
---
name: Only its controller activates a permanent's ability
why: CR 602.2
cards:
  - name: Tapping Relic
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { tap: true }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [Tapping Relic]
  B:
    hand: [Steal for a Turn]
steps:
  - refuse: { by: B, activate: Tapping Relic }
  - { by: B, cast: Steal for a Turn, targets: [Tapping Relic] }
  - resolve: all
  - refuse: { by: A, activate: Tapping Relic }
  - { by: B, activate: Tapping Relic }
  - resolve: all
  - expect:
      B: { life: 21 }
---
name: '"Only as a sorcery" follows sorcery timing'
why: CR 602.5d
cards:
  - name: Slow Relic
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }], timing: sorcery }]
players:
  A:
    battlefield: [Slow Relic]
  B: {}
steps:
  - { by: A, activate: Slow Relic }
  - refuse: { by: A, activate: Slow Relic }
  - advance: end
  - refuse: { by: A, activate: Slow Relic }
  - expect:
      A: { life: 21 }
---
name: '"Only once each turn" holds through a change of control, and resets each turn'
why: CR 602.5b
cards:
  - name: Once Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }], limit: once_each_turn }
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [Once Relic]
  B:
    hand: [Steal for a Turn]
steps:
  - { by: A, activate: Once Relic }
  - resolve: all
  - refuse: { by: A, activate: Once Relic }
  - { by: B, cast: Steal for a Turn, targets: [Once Relic] }
  - resolve: all
  - refuse: { by: B, activate: Once Relic }
  - advance: upkeep
  - { by: A, activate: Once Relic }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: '"Only if" is checked on activation and not on resolution'
why: CR 602.5
cards:
  - name: Escorted Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: gain_life, amount: 1 }]
        only_if: { amount: { per: { type: creature, controller: you } }, is: { min: 1 } }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Escorted Relic, { card: Walking Corpse, as: corpse }]
  B:
    hand: [Destroy One]
steps:
  - { by: A, activate: Escorted Relic }
  - { by: B, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 21 }
  - refuse: { by: A, activate: Escorted Relic }
---
name: An ability that discards its own card works from the hand
why: CR 113.6m and 602.2
cards:
  - name: Cycler Beast
    cost: "{0}"
    types: [creature]
    power: 4
    toughness: 4
    abilities:
      - kind: activated
        cost: { actions: [{ do: discard, subject: this }] }
        effects: [{ do: draw, amount: 1 }]
        zone: hand
players:
  A:
    battlefield: [{ card: Cycler Beast, as: beast }]
    hand: [{ card: Cycler Beast, as: card }]
  B: {}
steps:
  - refuse: { by: A, activate: beast }
  - { by: A, activate: card }
  - expect:
      card: { zone: graveyard }
  - resolve: all
  - expect:
      A: { hand: [Plains] }
---
name: A ban on activating covers mana abilities, and not triggered ones
why: CR 602.5 and 603.2a
cards:
  - name: Creature Lock
    cost: "{0}"
    types: [enchantment]
    abilities:
      [{ kind: static, subject: { class: { type: creature } }, change: { rules: [{ rule: cant_be_activated }] } }]
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Gain Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Creature Lock, { card: Llanowar Elves, as: elves }, Pinging Archer, Gain Watcher]
    hand: [Gain X, Gain Three]
  B: {}
steps:
  - refuse: { by: A, activate: Pinging Archer, targets: [B] }
  - refuse: { by: A, activate: elves }
  - refuse: { by: A, cast: Gain X, x: 0 }
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      Gain Watcher: { power: 2, toughness: 2 }
---
name: An ability that is used once each turn, granted twice, is used twice
why: CR 113.2c and 602.5c
cards:
  - name: Once Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change:
          gain:
            - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }], limit: once_each_turn }
players:
  A:
    battlefield: [2 Once Banner, { card: Walking Corpse, as: corpse }]
  B: {}
steps:
  - { by: A, activate: corpse, ability: 1 }
  - resolve: all
  - refuse: { by: A, activate: corpse, ability: 1 }
  - { by: A, activate: corpse, ability: 2 }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A spell is not the card that is discarded at random to cast it
why: It is on the stack by the time that its costs are paid (CR 601.2a and 601.2h).
cards:
  - name: Rash Wager
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: discard, subject: { choose: { type: any, zone: hand }, by: random } }] }
      - { kind: spell, effects: [{ do: gain_life, amount: 3 }] }
players:
  A:
    hand: [Rash Wager]
  B:
    hand: [Rash Wager, Forest]
steps:
  - refuse: { by: A, cast: A/Rash Wager }
  - { by: B, cast: B/Rash Wager }
  - resolve: all
  - expect:
      B: { life: 23, hand: 0 }
