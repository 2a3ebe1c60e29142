name: A copy takes printed values, and not counters, status or other effects
why: CR 707.2
cards:
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
  - name: Become Red
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { colors: { set: [red] } }
            until: end_of_turn
players:
  A:
    hand: [{ card: Copycat Creature, as: copy }, Become Red]
  B:
    battlefield: [{ card: Rustwing Falcon, as: falcon, tapped: true, counters: { +1/+1: 2 } }]
steps:
  - { by: A, cast: Become Red, targets: [falcon] }
  - resolve: all
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [falcon] }
  - expect:
      copy:
        power: 1
        toughness: 2
        name: Rustwing Falcon
        colors: [white]
        tapped: false
        has: [flying]
        controller: A
---
name: A copy of an animated land is a land
why: CR 707.2
cards:
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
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
players:
  A:
    battlefield: [{ card: Forest, as: forest }]
    hand: [{ card: Copycat Creature, as: copy }, Animate One]
  B: {}
steps:
  - { by: A, cast: Animate One, targets: [forest] }
  - resolve: all
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [forest] }
  - expect:
      copy: { name: Forest, types: [Land], zone: battlefield }
---
name: A copy has the original's abilities for entering
why: CR 707.5
cards:
  - name: Grown Healer
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 2 }] }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 2 }]
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
players:
  A:
    hand: [{ card: Copycat Creature, as: copy }]
  B:
    battlefield: [{ card: Grown Healer, counters: { +1/+1: 5 } }]
steps:
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [Grown Healer] }
  - expect:
      copy: { power: 2, toughness: 2 }
      A: { life: 22 }
---
name: A creature that declines to copy is itself
why: CR 707.5 and 704.5f
cards:
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
players:
  A:
    hand: [Copycat Creature]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Copycat Creature }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      Copycat Creature: { zone: graveyard }
---
name: A copy is unchanged when the original changes or leaves
why: CR 707.2b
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
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Rustwing Falcon, as: falcon }
      - { card: Onakke Ogre, as: ogre }
    hand: [2 Become Copy, Destroy One]
  B: {}
steps:
  - { by: A, cast: Become Copy, targets: [corpse, falcon] }
  - resolve: all
  - { by: A, cast: Become Copy, targets: [falcon, ogre] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [falcon] }
  - resolve: all
  - expect:
      corpse: { name: Rustwing Falcon }
---
name: A copy of a temporary copy keeps those values for good
why: CR 707.3
cards:
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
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
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Rustwing Falcon, as: falcon }]
    hand: [{ card: Copycat Creature, as: copy }, Become Copy]
  B: {}
steps:
  - { by: A, cast: Become Copy, targets: [corpse, falcon] }
  - resolve: all
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [corpse] }
  - advance: upkeep
  - expect:
      copy: { name: Rustwing Falcon }
      corpse: { name: Walking Corpse }
---
name: Becoming a copy is not entering
why: CR 707.4
cards:
  - name: Arriving Healer
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 2 }]
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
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
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, Arriving Healer, Entry Watcher]
    hand: [Become Copy]
  B: {}
steps:
  - { by: A, cast: Become Copy, targets: [corpse, Arriving Healer] }
  - resolve: all
  - expect:
      A: { life: 20 }
---
name: A copy dies with the copied trigger, and is itself in the graveyard
why: CR 603.10a and 400.7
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
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, Highland Game]
    hand: [Become Copy, Destroy One]
  B: {}
steps:
  - { by: A, cast: Become Copy, targets: [corpse, Highland Game] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 22 }
      corpse: { name: Walking Corpse, zone: graveyard }
---
name: A copy makes its own choices as it enters
why: CR 707.6
cards:
  - name: Tribal Banner
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        first: [{ do: choose, value: creature_type }]
      - { kind: static, subject: { class: { type: creature, subtype: chosen } }, change: { power: 1, toughness: 1 } }
  - name: Token Copy
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Giant Spider, as: spider }]
    hand: [Tribal Banner, Token Copy]
  B: {}
steps:
  - { by: A, cast: Tribal Banner }
  - resolve: all
  - { by: A, answer: Zombie }
  - { by: A, cast: Token Copy, targets: [Tribal Banner] }
  - resolve: all
  - { by: A, answer: Spider }
  - expect:
      corpse: { power: 3, toughness: 3 }
      spider: { power: 3, toughness: 5 }
---
name: A token copy has the original's mana cost, and triggers as it enters
why: CR 707.2 and 707.5
cards:
  - name: Token Copy
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
  - name: Count Value
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: gain_life, amount: { of: mana_value, subject: { class: { type: creature, controller: you } } } }
players:
  A:
    hand: [Token Copy, Count Value]
  B:
    battlefield: [Pelakka Wurm]
steps:
  - { by: A, cast: Token Copy, targets: [Pelakka Wurm] }
  - resolve: all
  - expect:
      A: { life: 27 }
  - { by: A, cast: Count Value }
  - resolve: all
  - expect:
      A: { life: 34 }
---
name: A token copy of a planeswalker enters with its printed loyalty
why: CR 707.2 and 306.5b
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Token Copy
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
players:
  A:
    hand: [Token Copy]
  B:
    battlefield: [{ card: Plain Walker, counters: { loyalty: 9 } }]
steps:
  - { by: A, cast: Token Copy, targets: [Plain Walker] }
  - resolve: all
  - expect:
      A/Plain Walker: { counters: { loyalty: 4 } }
---
name: A token copy of a creature that has died uses its last copiable values
why: CR 608.2h and 111.12
cards:
  - name: Echoing Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, from: battlefield, to: graveyard }
        effects: [{ do: create, enters: { copy: this } }]
        if: { subject: this, matches: { token: false } }
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield: [Echoing Bear]
  B:
    hand: [2 Destroy Creatures]
steps:
  - { by: B, cast: Destroy Creatures }
  - resolve: all
  - expect:
      A: { controls: { Echoing Bear: 1 } }
  - { by: B, cast: Destroy Creatures }
  - resolve: all
  - expect:
      A: { battlefield: 0 }
---
name: No token is made as a copy of an instant
why: CR 111.5
cards:
  - name: Token of a Card
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: create, enters: { copy: { target: { type: any, zone: graveyard } } } }] }
players:
  A:
    graveyard: [Shock]
    hand: [Token of a Card]
  B: {}
steps:
  - { by: A, cast: Token of a Card, targets: [Shock] }
  - resolve: all
  - expect:
      A: { battlefield: 0 }
---
name: A card that copies a token is not a token
why: CR 707.2
cards:
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
  - name: One Wall
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 1, token: { types: [creature], subtypes: [Wall], power: 0, toughness: 4 } }]
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    hand: [{ card: Copycat Creature, as: copy }, One Wall, Bounce One]
  B: {}
steps:
  - { by: A, cast: One Wall }
  - resolve: all
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [Wall] }
  - expect:
      copy: { power: 0, toughness: 4 }
  - { by: A, cast: Bounce One, targets: [copy] }
  - resolve: all
  - expect:
      copy: { zone: hand }
---
name: A copy of a token's back face has mana value 0 too
why: CR 202.3b and 707.8a
cards:
  - name: Day Face
    cost: "{2}"
    types: [creature]
    power: 1
    toughness: 1
    back: { name: Night Face, types: [creature], power: 4, toughness: 4 }
  - name: Twin Spell
    cost: "{0}"
    types: [sorcery]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: creature } } } }] }]
  - name: Count Value
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: gain_life, amount: { of: mana_value, subject: { class: { type: creature, controller: you } } } }
players:
  A:
    hand: [Twin Spell, Count Value]
  B:
    battlefield: [{ token: true, copy_of: Day Face, transformed: true }]
    hand: [Count Value]
steps:
  - { by: A, cast: Twin Spell }
  - resolve: all
  - { by: A, cast: Count Value }
  - resolve: all
  - { by: B, cast: Count Value }
  - resolve: all
  - expect:
      A: { life: 20, battlefield: [Night Face] }
      B: { life: 22 }
---
name: A copy of a back face has that face and mana value 0, and cannot transform
why: CR 707.8, 712.8e and 701.27c
cards:
  - name: Day Face
    cost: "{2}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: transform, subject: this }] }]
    back:
      name: Night Face
      types: [creature]
      power: 4
      toughness: 4
      abilities: [flying, { kind: activated, cost: { mana: "{0}" }, effects: [{ do: transform, subject: this }] }]
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
  - name: Count Value
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: gain_life, amount: { of: mana_value, subject: { class: { type: creature, controller: you } } } }
players:
  A:
    hand: [{ card: Copycat Creature, as: copy }, Count Value]
  B:
    battlefield: [{ card: Day Face, as: face }]
    hand: [Count Value]
steps:
  - { by: B, activate: face }
  - resolve: all
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [face] }
  - { by: A, activate: copy }
  - resolve: all
  - { by: A, cast: Count Value }
  - resolve: all
  - { by: B, cast: Count Value }
  - resolve: all
  - expect:
      copy: { power: 4, toughness: 4, name: Night Face }
      A: { life: 20 }
      B: { life: 22 }
---
name: A static copy effect fixes its values when it begins
why: CR 707.2c
cards:
  - name: Mirror Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        first: [{ do: choose, subject: { choose: { type: creature } } }]
      - { kind: static, subject: attached, change: { copy: chosen } }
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
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Rustwing Falcon, as: falcon }
      - { card: Onakke Ogre, as: ogre }
    hand: [Mirror Aura, Become Copy]
  B: {}
steps:
  - { by: A, cast: Mirror Aura, targets: [corpse] }
  - resolve: all
  - { by: A, answer: [falcon] }
  - { by: A, cast: Become Copy, targets: [falcon, ogre] }
  - resolve: all
  - expect:
      corpse: { name: Rustwing Falcon }
---
name: A copy of a spell keeps its targets, is its copier's, and is not cast
why: CR 707.10
cards:
  - name: Cast Watcher
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: cast }, effects: [{ do: draw, amount: 1 }] }]
  - name: Drain Two
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: lose_life, who: { target: player }, amount: 2 }, { do: gain_life, amount: 2 }] }
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
players:
  A:
    hand: [Drain Two]
  B:
    hand: [Copy Spell]
  C:
    battlefield: [Cast Watcher]
steps:
  - { by: A, cast: Drain Two, targets: [C] }
  - { by: B, cast: Copy Spell, targets: [Drain Two] }
  - resolve: all
  - { by: B, answer: [] }
  - expect:
      A: { life: 22 }
      B: { life: 22, graveyard: [Copy Spell] }
      C: { life: 16, hand: 2 }
---
name: A copy may be given a new target that is legal for its controller
why: CR 707.10c
cards:
  - { name: Elusive Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [hexproof] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
players:
  A:
    battlefield: [Elusive Bear, { card: Walking Corpse, as: corpse }]
    hand: [Deal Two]
  B:
    hand: [Copy Spell]
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - { by: B, cast: Copy Spell, targets: [Deal Two] }
  - resolve: all
  - refuse: { by: B, answer: [Elusive Bear] }
  - { by: B, answer: [corpse] }
  - expect:
      corpse: { zone: graveyard }
      B: { life: 18 }
---
name: A copy has the same X and the same mode
why: CR 707.10 and 700.2g
cards:
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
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
    battlefield: [4 Forest]
    hand: [Gain X, One of Three]
  B:
    hand: [2 Copy Spell]
steps:
  - { by: A, cast: Gain X, x: 3 }
  - { by: B, cast: Copy Spell, targets: [Gain X] }
  - resolve: all
  - expect:
      B: { life: 23 }
  - { by: A, cast: One of Three, modes: [2] }
  - { by: B, cast: Copy Spell, targets: [One of Three] }
  - resolve: all
  - expect:
      B: { life: 26 }
---
name: A copy reads the object that was sacrificed for the original
why: CR 707.10
cards:
  - name: Costs Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: sacrifice, subject: { choose: { type: creature } }, as: victim }] }
      - { kind: spell, effects: [{ do: gain_life, amount: { of: power, subject: { ref: victim } } }] }
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
    hand: [Costs Sacrifice]
  B:
    hand: [Copy Spell]
steps:
  - { by: A, cast: Costs Sacrifice, pay: [ogre] }
  - { by: B, cast: Copy Spell, targets: [Costs Sacrifice] }
  - resolve: all
  - expect:
      A: { life: 24 }
      B: { life: 24 }
---
name: A copy keeps the division among its new targets
why: CR 707.10 and 115.7f
cards:
  - name: Divide Four
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: damage, amount: 4, subject: { target: any, count: { up_to: 3, at_least: 1 } }, divided: true }]
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
players:
  A:
    battlefield: [{ card: Wall of Mist, as: wall }]
    hand: [Divide Four]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Copy Spell]
steps:
  - { by: A, cast: Divide Four, targets: [spider, B], divide: { spider: 1, B: 3 } }
  - { by: B, cast: Copy Spell, targets: [Divide Four] }
  - resolve: all
  - { by: B, answer: [wall, A] }
  - expect:
      wall: { damage: 1 }
      A: { life: 17 }
      spider: { damage: 1 }
      B: { life: 17 }
---
name: A copy of a permanent spell becomes a token that was not created
why: CR 608.3f and 111.13
cards:
  - name: Token Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: create, player: you }, amount: { of: event, times: 2 } }]
  - name: Arriving Healer
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 2 }]
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    hand: [Arriving Healer, Bounce One]
  B:
    battlefield: [Token Doubler]
    hand: [Copy Spell]
steps:
  - { by: A, cast: Arriving Healer }
  - { by: B, cast: Copy Spell, targets: [Arriving Healer] }
  - resolve: all
  - expect:
      B: { life: 22, controls: { Arriving Healer: 1 } }
  - { by: A, cast: Bounce One, targets: [B/Arriving Healer] }
  - resolve: all
  - expect:
      B: { hand: 0 }
      A: { hand: 0 }
---
name: A copy of a spell that is returned to a hand ceases to exist
why: CR 704.5e
cards:
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Copy and Return
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: copy, subject: { target: { type: any, zone: stack } }, as: made }
          - { do: move, subject: { ref: made }, to: hand }
players:
  A:
    hand: [Gain Three]
  B:
    hand: [Copy and Return]
steps:
  - { by: A, cast: Gain Three }
  - { by: B, cast: Copy and Return, targets: [Gain Three] }
  - resolve: all
  - expect:
      B: { life: 20, hand: 0 }
      A: { life: 23 }
---
name: A copy's target that depends on another is chosen in the light of the new one
why: CR 115.7e, 707.10c
cards:
  - name: Twin Sting
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: 1, subject: { target: player } }
          - { do: damage, amount: 1, subject: { target: { type: creature, controller: { ref: target } }, as: theirs } }
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
players:
  A: { battlefield: [Walking Corpse], hand: [Twin Sting] }
  B: { battlefield: [Centaur Courser], hand: [Copy Spell] }
steps:
  - { by: A, cast: Twin Sting, targets: [B, Centaur Courser] }
  - { by: B, cast: Copy Spell, targets: [Twin Sting] }
  - resolve: all
  - refuse: { by: B, answer: [A, Centaur Courser] }
  - refuse: { by: B, answer: [B, Walking Corpse] }
  - { by: B, answer: [A, Walking Corpse] }
  - expect:
      A: { life: 19 }
      B: { life: 19 }
      Walking Corpse: { damage: 1 }
      Centaur Courser: { damage: 1 }
---
name: A copy's targets for each opponent are for its own controller's opponents
why: CR 109.5, 707.10, 707.10c
cards:
  - name: Cull Each
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature, controller: each }, for_each: opponent } }]
  - name: Copy Spell
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } }, new_targets: true }] }
players:
  A: { battlefield: [Walking Corpse], hand: [Cull Each] }
  B: { battlefield: [Centaur Courser, Onakke Ogre], hand: [Copy Spell] }
steps:
  - { by: A, cast: Cull Each, targets: [Centaur Courser] }
  - { by: B, cast: Copy Spell, targets: [Cull Each] }
  - resolve: all
  - refuse: { by: B, answer: [Onakke Ogre] }
  - { by: B, answer: [Walking Corpse] }
  - expect: { A: { battlefield: [] }, B: { battlefield: [Onakke Ogre] } }
