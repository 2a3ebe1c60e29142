name: A player with no life loses
why: CR 704.5a
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Deal Two]
  B:
    life: 2
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      winner: A
      B: { lost: true }
---
name: An empty library is no loss until its player tries to draw
why: CR 704.5b
cards:
  - name: Mill Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: mill, who: { target: player }, amount: 2 }] }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    hand: [Mill Two]
  B:
    library: [Forest]
    hand: [Draw Two]
steps:
  - { by: A, cast: Mill Two, targets: [B] }
  - resolve: all
  - advance: upkeep
  - expect:
      winner: none
  - { by: B, cast: Draw Two }
  - resolve: all
  - expect:
      winner: A
---
name: Ten poison counters lose the game, and nine do not
why: CR 704.5c
cards:
  - name: Nine Poison
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: put_counters, counter: poison, amount: 9, subject: { target: player } }] }
  - name: One Poison
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: put_counters, counter: poison, amount: 1, subject: { target: player } }] }
players:
  A:
    hand: [Nine Poison, One Poison]
  B: {}
steps:
  - { by: A, cast: Nine Poison, targets: [B] }
  - resolve: all
  - expect:
      winner: none
      B: { counters: { poison: 9 } }
  - { by: A, cast: One Poison, targets: [B] }
  - resolve: all
  - expect:
      winner: A
---
name: Players who all lose at once draw
why: CR 104.4a and 704.3
cards:
  - name: Three to All
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { class: player } }] }]
players:
  A:
    life: 1
    hand: [Three to All]
  B:
    life: 3
steps:
  - { by: A, cast: Three to All }
  - resolve: all
  - expect:
      winner: draw
---
name: A token dies, triggers, and then ceases to exist
why: CR 704.5d and 111.7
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
  - name: One Wall
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 1, token: { types: [creature], subtypes: [Wall], power: 0, toughness: 4 } }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Death Watcher]
    hand: [One Wall]
  B:
    hand: [Destroy One]
steps:
  - { by: A, cast: One Wall }
  - resolve: all
  - { by: B, cast: Destroy One, targets: [Wall] }
  - resolve: all
  - expect:
      A: { life: 21, graveyard: [One Wall] }
---
name: A creature with no toughness goes to the graveyard, indestructible or not
why: CR 704.5f
cards:
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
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
    battlefield: [Sturdy Bear]
  B:
    hand: [Minus Two]
steps:
  - { by: B, cast: Minus Two, targets: [Sturdy Bear] }
  - resolve: all
  - expect:
      Sturdy Bear: { zone: graveyard }
---
name: Damage adds up over a turn
why: CR 704.5g and 120.6
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Giant Spider, as: spider }]
  B:
    hand: [2 Deal Two]
steps:
  - { by: B, cast: Deal Two, targets: [spider] }
  - resolve: all
  - expect:
      spider: { zone: battlefield }
  - { by: B, cast: Deal Two, targets: [spider] }
  - resolve: all
  - expect:
      spider: { zone: graveyard }
---
name: The check repeats, so a death can make marked damage lethal
why: CR 704.3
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
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield:
      - Bonus Lord
      - { card: Walking Corpse, as: corpse, damage: 2 }
      - { card: Growth Aura, attached_to: Bonus Lord }
      - Entry Watcher
  B:
    hand: [Destroy One]
steps:
  - { by: B, cast: Destroy One, targets: [Bonus Lord] }
  - resolve: top
  - expect:
      corpse: { zone: graveyard }
      Growth Aura: { zone: graveyard }
      stack: 0
---
name: Deathtouch counts only until the next check
why: CR 704.5h
cards:
  - name: Venom Archer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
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
    battlefield: [Venom Archer]
    hand: [Lose Abilities]
  B:
    battlefield: [Sturdy Bear]
steps:
  - { by: A, activate: Venom Archer, targets: [Sturdy Bear] }
  - resolve: all
  - { by: A, cast: Lose Abilities, targets: [Sturdy Bear] }
  - resolve: all
  - expect:
      Sturdy Bear: { zone: battlefield, damage: 1 }
---
name: A planeswalker with no loyalty goes to the graveyard, and its ability still resolves
why: CR 704.5i and 113.7a
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
players:
  A:
    battlefield: [Plain Walker]
  B: {}
steps:
  - { by: A, activate: Plain Walker, ability: 2 }
  - expect:
      Plain Walker: { zone: graveyard }
      stack: 1
  - resolve: all
  - expect:
      A: { hand: 1 }
---
name: A player with two legends of one name keeps one, and the other dies
why: CR 704.5j
cards:
  - name: Legendary Bear
    cost: "{0}"
    supertypes: [legendary]
    types: [creature]
    power: 2
    toughness: 2
    abilities: [indestructible]
  - name: Death Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A:
    battlefield: [{ card: Legendary Bear, as: old }, Death Watcher]
    hand: [{ card: Legendary Bear, as: new }]
  B:
    battlefield: [{ card: Legendary Bear, as: theirs }]
steps:
  - { by: A, cast: new }
  - resolve: all
  - expect:
      question: { by: A, options: [old, new] }
  - { by: A, answer: [new] }
  - expect:
      old: { zone: graveyard }
      new: { zone: battlefield }
      theirs: { zone: battlefield }
      A: { life: 21 }
---
name: The legend rule applies after a change of control
why: CR 704.5j
cards:
  - name: Legendary Bear
    cost: "{0}"
    supertypes: [legendary]
    types: [creature]
    power: 2
    toughness: 2
    abilities: [indestructible]
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Legendary Bear, as: ours }]
    hand: [Steal for a Turn]
  B:
    battlefield: [{ card: Legendary Bear, as: theirs }]
steps:
  - { by: A, cast: Steal for a Turn, targets: [theirs] }
  - resolve: all
  - { by: A, answer: [ours] }
  - expect:
      B: { graveyard: [Legendary Bear] }
---
name: Only the newest world permanent stays, whoever controls it
why: CR 704.5k
cards:
  - { name: Old World, cost: "{0}", supertypes: [world], types: [enchantment] }
  - { name: New World, cost: "{0}", supertypes: [world], types: [enchantment] }
players:
  A:
    hand: [New World]
  B:
    battlefield: [Old World]
steps:
  - { by: A, cast: New World }
  - resolve: all
  - expect:
      Old World: { zone: graveyard }
      New World: { zone: battlefield }
---
name: An Aura on nothing, or on what it cannot enchant, goes to the graveyard
why: CR 704.5m
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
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
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Growth Aura, as: first, attached_to: corpse }
      - { card: Growth Aura, as: second, attached_to: courser }
  B:
    hand: [Bounce One, Become Land]
steps:
  - { by: B, cast: Bounce One, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Become Land, targets: [courser] }
  - resolve: all
  - expect:
      first: { zone: graveyard }
      second: { zone: graveyard }
---
name: An Equipment on what is not a creature comes off and stays
why: CR 704.5n
cards:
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
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Marauder's Axe, as: axe, attached_to: corpse }]
  B:
    hand: [Become Land]
steps:
  - { by: B, cast: Become Land, targets: [corpse] }
  - resolve: all
  - advance: upkeep
  - expect:
      axe: { zone: battlefield }
      corpse: { power: 2, toughness: 2 }
---
name: An Equipment that becomes a creature comes off
why: CR 704.5p
cards:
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
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Marauder's Axe, as: axe, attached_to: corpse }]
  B:
    hand: [Animate One]
steps:
  - { by: B, cast: Animate One, targets: [axe] }
  - resolve: all
  - expect:
      axe: { zone: battlefield }
      corpse: { power: 2, toughness: 2 }
---
name: What stops being an Aura comes off and stays
why: CR 704.5p
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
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
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Growth Aura, attached_to: corpse }]
  B:
    hand: [Become Land]
steps:
  - { by: B, cast: Become Land, targets: [Growth Aura] }
  - resolve: all
  - expect:
      Growth Aura: { zone: battlefield }
      corpse: { power: 2, toughness: 2 }
---
name: An Aura that becomes a creature comes off and then goes to the graveyard
why: CR 303.4d, 704.5p and 704.5m
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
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
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Growth Aura, attached_to: corpse }]
  B:
    hand: [Animate One]
steps:
  - { by: B, cast: Animate One, targets: [Growth Aura] }
  - resolve: all
  - expect:
      Growth Aura: { zone: graveyard }
---
name: Plus and minus counters cancel in pairs
why: CR 704.5q
cards:
  - name: Shrinking Counters
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, counter: -1/-1, amount: 2, subject: { target: { type: creature } } }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse, counters: { +1/+1: 3 } }]
  B:
    hand: [Shrinking Counters]
steps:
  - { by: B, cast: Shrinking Counters, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3, counters: { +1/+1: 1, -1/-1: 0 } }
---
name: A creature that dies as its counters cancel is remembered with them
why: CR 704.8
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
  - name: Shrinking Counters
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, counter: -1/-1, amount: 2, subject: { target: { type: creature } } }]
players:
  A:
    battlefield: [{ card: Returning Wolf, counters: { +1/+1: 1 } }]
  B:
    hand: [Shrinking Counters]
steps:
  - { by: B, cast: Shrinking Counters, targets: [Returning Wolf] }
  - resolve: all
  - expect:
      Returning Wolf: { zone: graveyard }
---
name: A player loses before a trigger could save them
why: CR 704.3 and 117.5
cards:
  - name: Pain Healer
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: damage, subject: you }, effects: [{ do: gain_life, amount: 5 }] }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Deal Two]
  B:
    battlefield: [Pain Healer]
    life: 2
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      winner: A
---
name: World permanents that arrive together all go
why: CR 704.5k
cards:
  - { name: Old World, cost: "{0}", supertypes: [world], types: [enchantment] }
  - { name: New World, cost: "{0}", supertypes: [world], types: [enchantment] }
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
    graveyard: [Old World, New World]
    hand: [Return All]
  B: {}
steps:
  - { by: A, cast: Return All }
  - resolve: all
  - expect:
      Old World: { zone: graveyard }
      New World: { zone: graveyard }
