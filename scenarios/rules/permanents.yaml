name: A token is its creator's, has what the effect says, and is summoning sick
why: CR 111.2, 111.3 and 302.6
cards:
  - name: Gift Soldier
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            who: { target: player }
players:
  A: {}
  B:
    hand: [Gift Soldier]
steps:
  - { by: B, cast: Gift Soldier, targets: [A] }
  - resolve: all
  - expect:
      Soldier: { power: 1, toughness: 1, controller: A, colors: [white], types: [Creature], subtypes: [Soldier] }
  - refuse: { by: A, attack: { Soldier: B } }
  - { by: A, attack: {} }
---
name: A token that has left the battlefield cannot come back
why: CR 111.8
cards:
  - name: One Wall
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 1, token: { types: [creature], subtypes: [Wall], power: 0, toughness: 4 } }]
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
    hand: [One Wall, Blink One]
  B: {}
steps:
  - { by: A, cast: One Wall }
  - resolve: all
  - { by: A, cast: Blink One, targets: [Wall] }
  - resolve: all
  - expect:
      A: { battlefield: 0, exile: 0 }
---
name: A token in a graveyard is not a card there
why: CR 111.6
cards:
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
  - name: Sweep and Count
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: destroy, subject: { class: { type: creature } } }
          - { do: gain_life, amount: { per: { type: creature, zone: graveyard } } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Two Soldiers, Sweep and Count]
  B: {}
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: A, cast: Sweep and Count }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: A token can have a name and abilities of its own
why: CR 111.3 and 111.4
cards:
  - name: Make Trinket
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 1
            token:
              name: Trinket
              types: [artifact]
              abilities:
                - kind: activated
                  cost: { tap: true, actions: [{ do: sacrifice, subject: this }] }
                  effects: [{ do: add_mana, mana: "{R}" }]
players:
  A:
    hand: [Make Trinket, Shock]
  B: {}
steps:
  - { by: A, cast: Make Trinket }
  - resolve: all
  - { by: A, activate: Trinket }
  - expect:
      stack: 0
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
      A: { battlefield: 0 }
---
name: Later effects find the tokens that an earlier one made, doubled ones too
why: CR 608.2c and 603.7c
cards:
  - name: Token Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: create, player: you }, amount: { of: event, times: 2 } }]
  - name: Fleeting Soldier
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            as: made
          - { do: modify, subject: { ref: made }, change: { gain: [haste] }, until: end_of_turn }
          - do: delay
            when: { event: step, step: end }
            effects: [{ do: move, subject: { ref: made }, to: exile }]
            until: indefinitely
players:
  A:
    battlefield: [Token Doubler]
    hand: [Fleeting Soldier]
  B: {}
steps:
  - { by: A, cast: Fleeting Soldier }
  - resolve: all
  - expect:
      A: { controls: { Soldier: 2 } }
  - advance: end
  - resolve: all
  - expect:
      A: { controls: { Soldier: 0 } }
---
name: Counters stay through turns, and do not follow a change of zone
why: CR 122.2
cards:
  - name: Two Counters
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, counter: +1/+1, amount: 2, subject: { target: { type: creature } } }]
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
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Two Counters, Blink One]
  B: {}
steps:
  - { by: A, cast: Two Counters, targets: [corpse] }
  - resolve: all
  - advance: upkeep
  - expect:
      corpse: { power: 4, toughness: 4 }
  - { by: A, cast: Blink One, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2, counters: { +1/+1: 0 } }
---
name: Any +X/+Y counter changes power and toughness
why: CR 122.1a
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser, counters: { +1/+0: 2, -0/-1: 1 } }]
  B: {}
steps:
  - expect:
      courser: { power: 5, toughness: 2 }
---
name: Every kind of counter can be removed at once, from a permanent or a player
why: CR 122.1
cards:
  - name: Strip Counters
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: remove_counters, subject: { target: [player, { type: permanent }] }, amount: all, as: removed }
          - { do: gain_life, amount: { of: this_way, ref: removed } }
  - name: Nine Poison
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: put_counters, counter: poison, amount: 9, subject: { target: player } }] }
players:
  A:
    hand: [2 Strip Counters, Nine Poison]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse, counters: { +1/+1: 2, charge: 1 } }]
steps:
  - { by: A, cast: Strip Counters, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { counters: { +1/+1: 0, charge: 0 } }
      A: { life: 23 }
  - { by: A, cast: Nine Poison, targets: [B] }
  - resolve: all
  - { by: A, cast: Strip Counters, targets: [B] }
  - resolve: all
  - expect:
      B: { counters: { poison: 0 } }
---
name: What cannot get counters gets none, even as it enters
why: CR 614.17 and 122.6
cards:
  - name: No Counters
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: permanent } }, change: { rules: [{ rule: cant_get_counters }] } }
  - name: Two Counters
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, counter: +1/+1, amount: 2, subject: { target: { type: creature } } }]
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
    battlefield: [No Counters, { card: Walking Corpse, as: corpse }]
    hand: [Two Counters, Grown Beast]
  B: {}
steps:
  - { by: A, cast: Two Counters, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Grown Beast }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
      Grown Beast: { zone: graveyard }
---
name: An Aura is its caster's, on anyone's permanent
why: CR 303.4e and 608.3c
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
players:
  A:
    hand: [Growth Aura]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Growth Aura, targets: [corpse] }
  - resolve: all
  - expect:
      Growth Aura: { controller: A, attached_to: corpse }
      corpse: { power: 4, toughness: 4, controller: B }
---
name: An Aura on "a land you control" falls off when the land is stolen
why: CR 303.4c
cards:
  - name: Own Land Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities: [{ kind: enchant, what: { type: land, controller: you } }]
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Forest, as: forest }, { card: Own Land Aura, attached_to: forest }]
  B:
    hand: [Steal for a Turn]
steps:
  - { by: B, cast: Steal for a Turn, targets: [forest] }
  - resolve: all
  - expect:
      Own Land Aura: { zone: graveyard }
---
name: An Aura can enchant a player
why: CR 702.5d
cards:
  - name: Upkeep Curse
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: player }
      - kind: triggered
        when: { event: step, step: upkeep, player: attached }
        effects: [{ do: lose_life, who: attached, amount: 1 }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Upkeep Curse]
  B: {}
steps:
  - refuse: { by: A, cast: Upkeep Curse, targets: [corpse] }
  - { by: A, cast: Upkeep Curse, targets: [B] }
  - resolve: all
  - advance: { step: main1, active: A }
  - expect:
      B: { life: 19 }
      A: { life: 20 }
      Upkeep Curse: { attached_to: B }
---
name: An Aura that enters without being cast does not target, but respects protection
why: CR 303.4f
cards:
  - name: Red Aura
    cost: "{0}"
    colors: [red]
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
  - { name: Shrouded Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [shroud] }
  - name: Red-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: red } }]
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    graveyard: [Red Aura]
    hand: [Return One]
  B:
    battlefield: [Shrouded Bear, Red-Proof Bear]
steps:
  - { by: A, cast: Return One, targets: [Red Aura] }
  - resolve: all
  - expect:
      question: { by: A, options: [corpse, Shrouded Bear] }
  - { by: A, answer: [Shrouded Bear] }
  - expect:
      Shrouded Bear: { power: 3, toughness: 2 }
---
name: An Aura with nothing to enchant stays where it is, even if a creature enters with it
why: CR 303.4g
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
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
    graveyard: [{ card: Walking Corpse, as: corpse }, Growth Aura]
    hand: [Return All]
  B: {}
steps:
  - { by: A, cast: Return All }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2, zone: battlefield }
      Growth Aura: { zone: graveyard }
---
name: An Aura with nothing to enchant stays in exile
why: CR 303.4g
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Blink All
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { class: { type: permanent } }, to: exile, as: exiled }
          - { do: move, subject: { ref: exiled }, to: battlefield, enters: { controller: owner } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Growth Aura, attached_to: corpse }]
    hand: [Blink All]
  B: {}
steps:
  - { by: A, cast: Blink All }
  - resolve: all
  - expect:
      corpse: { zone: battlefield }
      Growth Aura: { zone: exile }
---
name: An Aura is moved only to what it can enchant
why: CR 303.4j and 701.3b
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Move Attachment
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: attach
            subject: { target: { type: permanent }, as: moved }
            to: { target: { type: permanent }, as: host }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Forest, as: forest }
      - { card: Growth Aura, attached_to: corpse }
    hand: [2 Move Attachment]
  B: {}
steps:
  - { by: A, cast: Move Attachment, targets: [Growth Aura, forest] }
  - resolve: all
  - expect:
      Growth Aura: { attached_to: corpse }
  - { by: A, cast: Move Attachment, targets: [Growth Aura, courser] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
      courser: { power: 5, toughness: 5 }
---
name: A permanent can refuse Auras and not Equipment
why: CR 303.4c
cards:
  - name: Aura-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: cant_be_attached, by: { subtype: Aura } }] } }]
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Free Blade
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
      - { kind: equip, cost: { mana: "{0}" } }
  - name: Move Attachment
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: attach
            subject: { target: { type: permanent }, as: moved }
            to: { target: { type: permanent }, as: host }
players:
  A:
    battlefield:
      - Aura-Proof Bear
      - { card: Walking Corpse, as: corpse }
      - { card: Growth Aura, attached_to: corpse }
      - Free Blade
    hand: [Move Attachment]
  B: {}
steps:
  - { by: A, cast: Move Attachment, targets: [Growth Aura, Aura-Proof Bear] }
  - resolve: all
  - { by: A, activate: Free Blade, targets: [Aura-Proof Bear] }
  - resolve: all
  - expect:
      Aura-Proof Bear: { power: 3, toughness: 2 }
---
name: An Equipment stays on a stolen creature, and its own controller can move it
why: CR 301.5d
cards:
  - name: Free Blade
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
      - { kind: equip, cost: { mana: "{0}" } }
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Free Blade, attached_to: corpse }
  B:
    hand: [Steal for a Turn]
steps:
  - { by: B, cast: Steal for a Turn, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 2 }
      Free Blade: { controller: A }
  - { by: A, activate: Free Blade, targets: [courser] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
      courser: { power: 4, toughness: 3 }
---
name: An Equipment stays where it was if its new creature is gone
why: CR 608.2b
cards:
  - name: Free Blade
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
      - { kind: equip, cost: { mana: "{0}" } }
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Free Blade, attached_to: corpse }
  B:
    hand: [Bounce One]
steps:
  - { by: A, activate: Free Blade, targets: [courser] }
  - { by: B, cast: Bounce One, targets: [courser] }
  - resolve: all
  - expect:
      Free Blade: { attached_to: corpse }
---
name: An Equipment that is a creature equips nothing
why: CR 301.5c
cards:
  - name: Free Blade
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
      - { kind: equip, cost: { mana: "{0}" } }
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
    battlefield: [{ card: Walking Corpse, as: corpse }, Free Blade]
    hand: [Animate One]
  B: {}
steps:
  - { by: A, cast: Animate One, targets: [Free Blade] }
  - resolve: all
  - { by: A, activate: Free Blade, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: A planeswalker enters with its loyalty and may act at once, but once a turn
why: CR 306.5b and 606.3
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
    hand: [Plain Walker]
  B: {}
steps:
  - { by: A, cast: Plain Walker }
  - resolve: all
  - { by: A, activate: Plain Walker, ability: 1 }
  - expect:
      Plain Walker: { counters: { loyalty: 5 } }
      A: { life: 20 }
  - resolve: all
  - refuse: { by: A, activate: Plain Walker, ability: 1 }
  - refuse: { by: A, activate: Plain Walker, ability: 2 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Plain Walker, ability: 2 }
---
name: A loyalty ability is used as a sorcery, and needs the counters that it removes
why: CR 606.3 and 606.6
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
turn: { active: A, step: upkeep }
players:
  A:
    battlefield: [{ card: Plain Walker, counters: { loyalty: 3 } }]
    hand: [Gain Three]
  B: {}
steps:
  - refuse: { by: A, activate: Plain Walker, ability: 1 }
  - advance: main1
  - refuse: { by: A, activate: Plain Walker, ability: 2 }
  - { by: A, cast: Gain Three }
  - refuse: { by: A, activate: Plain Walker, ability: 1 }
  - resolve: all
  - { by: A, activate: Plain Walker, ability: 1 }
---
name: A planeswalker that leaves and returns may act again
why: CR 606.3 and 400.7
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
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
    battlefield: [Plain Walker]
    hand: [Blink One]
  B: {}
steps:
  - { by: A, activate: Plain Walker, ability: 1 }
  - resolve: all
  - { by: A, cast: Blink One, targets: [Plain Walker] }
  - resolve: all
  - { by: A, activate: Plain Walker, ability: 1 }
  - resolve: all
  - expect:
      A: { life: 22 }
      Plain Walker: { counters: { loyalty: 5 } }
---
name: A planeswalker that is also a creature takes damage both ways
why: CR 120.3c and 120.3e
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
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
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [Plain Walker]
    hand: [Animate One]
  B:
    hand: [Deal Two]
steps:
  - { by: A, cast: Animate One, targets: [Plain Walker] }
  - resolve: all
  - { by: B, cast: Deal Two, targets: [Plain Walker] }
  - resolve: all
  - expect:
      Plain Walker: { damage: 2, counters: { loyalty: 2 } }
---
name: An emblem's static and triggered abilities work, and no sweeper reaches it
why: CR 114.4 and 114.5
cards:
  - name: Grant Emblem
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: emblem
            who: { target: player }
            abilities:
              - kind: static
                subject: { class: { type: creature, controller: you } }
                change: { power: 1, toughness: 1 }
              - kind: triggered
                when: { event: step, step: upkeep, player: you }
                effects: [{ do: gain_life, amount: 1 }]
  - name: Destroy Nonlands
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: destroy, subject: { class: { type: permanent, not: { type: land } } } }] }
  - { name: Sudden Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [flash] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Grant Emblem, Destroy Nonlands]
  B:
    hand: [Sudden Bear]
steps:
  - { by: A, cast: Grant Emblem, targets: [B] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
  - { by: A, cast: Destroy Nonlands }
  - resolve: all
  - { by: B, cast: Sudden Bear }
  - resolve: all
  - expect:
      Sudden Bear: { power: 3, toughness: 3 }
      B: { battlefield: 1 }
  - advance: draw
  - expect:
      B: { life: 21 }
---
name: Emblems add up, and can hold replacement effects
why: CR 114.4 and 113.2c
cards:
  - name: Busy Emblem
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: emblem
            abilities: [{ kind: replacement, when: { event: gain_life, player: you }, amount: { of: event, times: 2 } }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    hand: [2 Busy Emblem, Gain Three]
  B: {}
steps:
  - { by: A, cast: Busy Emblem }
  - resolve: all
  - { by: A, cast: Busy Emblem }
  - resolve: all
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      A: { life: 32 }
---
name: A transformed permanent is the same object
why: CR 712.18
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
    battlefield: [{ card: Day Face, as: face, tapped: true, counters: { +1/+1: 1 } }]
    hand: [Plus Two, Bounce One]
  B: {}
steps:
  - { by: A, cast: Plus Two, targets: [face] }
  - resolve: all
  - { by: A, activate: face }
  - resolve: all
  - expect:
      face: { power: 7, toughness: 7, name: Night Face, tapped: true, has: [flying] }
  - { by: A, cast: Bounce One, targets: [face] }
  - resolve: all
  - expect:
      face: { name: Day Face }
---
name: A card with one face cannot enter transformed
why: CR 712.14a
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
  - name: Return Transformed
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: creature, zone: graveyard } }
            to: battlefield
            enters: { transformed: true }
players:
  A:
    graveyard: [{ card: Walking Corpse, as: corpse }, { card: Day Face, as: face }]
    hand: [Return Transformed]
  B: {}
steps:
  - { by: A, cast: Return Transformed }
  - resolve: all
  - expect:
      corpse: { zone: graveyard }
      face: { name: Night Face }
---
name: Fighting is simultaneous, and is not combat
why: CR 701.14a and 701.14d
cards:
  - name: Two Fight
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: fight
            subject: { target: { type: creature, controller: you }, as: yours }
            with: { target: { type: creature, controller: opponent }, as: theirs }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }, 2 Forest]
    hand: [Root Snare, Two Fight]
  B:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
steps:
  - { by: A, cast: Root Snare }
  - resolve: all
  - { by: A, cast: Two Fight, targets: [courser, ogre] }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
      ogre: { zone: graveyard }
---
name: A creature that fights itself takes twice its power
why: CR 701.14c
cards:
  - name: Any Two Fight
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: fight
            subject: { target: { type: creature }, as: first }
            with: { target: { type: creature }, as: second }
players:
  A:
    hand: [Any Two Fight]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Any Two Fight, targets: [spider, spider] }
  - resolve: all
  - expect:
      spider: { zone: graveyard }
---
name: Control is exchanged for good
why: CR 701.12b
cards:
  - name: Swap Control
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: exchange_control, subject: { target: { type: permanent }, count: 2 } }] }
players:
  A:
    battlefield: [{ card: Forest, as: forest }]
    hand: [Swap Control]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
  C:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Swap Control, targets: [corpse, courser] }
  - resolve: all
  - advance: upkeep
  - expect:
      corpse: { controller: C }
      courser: { controller: B }
---
name: A card exiled until its exiler leaves returns at once, to its owner
why: CR 610.3 and 610.3c
cards:
  - name: Jailer Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: move, subject: { target: { type: creature } }, to: exile, until: source_leaves }]
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Jailer Relic]
    hand: [Steal for Good]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Destroy One]
steps:
  - { by: A, cast: Steal for Good, targets: [corpse] }
  - resolve: all
  - { by: A, activate: Jailer Relic, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Destroy One, targets: [Jailer Relic] }
  - resolve: top
  - expect:
      corpse: { zone: battlefield, controller: B }
      stack: 0
---
name: Nothing is exiled if the exiler has already left
why: CR 610.3a
cards:
  - name: Jailer Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: move, subject: { target: { type: creature } }, to: exile, until: source_leaves }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Jailer Relic]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse, tapped: true }]
    hand: [Destroy One]
steps:
  - { by: A, activate: Jailer Relic, targets: [corpse] }
  - { by: B, cast: Destroy One, targets: [Jailer Relic] }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, tapped: true }
---
name: Scrying puts some cards on the bottom and the rest on top, in any order
why: CR 701.22a
cards:
  - name: Scry Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: scry, amount: 3 }] }]
players:
  A:
    library:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
    hand: [Scry Three]
  B: {}
steps:
  - { by: A, cast: Scry Three }
  - resolve: all
  - { by: A, answer: [island] }
  - { by: A, order: [swamp, forest] }
  - expect:
      A: { library: [Swamp, Forest, Mountain, Island] }
---
name: Surveilling puts some cards into the graveyard
why: CR 701.25a
cards:
  - name: Surveil Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: surveil, amount: 2 }] }]
players:
  A:
    library: [{ card: Forest, as: forest }, { card: Island, as: island }, { card: Swamp, as: swamp }]
    hand: [Surveil Two]
  B: {}
steps:
  - { by: A, cast: Surveil Two }
  - resolve: all
  - { by: A, answer: [forest] }
  - expect:
      forest: { zone: graveyard }
      A: { library: [Island, Swamp] }
---
name: A search for a kind of card may find nothing, and a search for any card must find one
why: CR 701.23b and 701.23d
cards:
  - name: Find Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: search, for: { type: land }, as: found }
          - { do: move, subject: { ref: found }, to: hand, reveal: true }
          - { do: shuffle }
  - name: Find Anything
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: search, for: { type: any }, as: found }
          - { do: shuffle }
          - { do: move, subject: { ref: found }, to: library, position: top }
          - { do: draw, amount: 1 }
players:
  A:
    library: [{ card: Forest, as: forest }, { card: Walking Corpse, as: corpse }, 9 Island]
    hand: [Find Land, Find Anything]
  B: {}
steps:
  - { by: A, cast: Find Land }
  - resolve: all
  - refuse: { by: A, answer: [corpse] }
  - { by: A, answer: [] }
  - { by: A, cast: Find Anything }
  - resolve: all
  - refuse: { by: A, answer: [] }
  - { by: A, answer: [corpse] }
  - expect:
      A: { hand: [Walking Corpse] }
---
name: A kindred card has its creature types without being a creature
why: CR 205.3m and 308.2
cards:
  - { name: Elf Shrine, cost: "{0}", supertypes: [snow], types: [kindred, enchantment], subtypes: [Elf] }
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
  - name: Count Elves
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: gain_life, amount: { per: { type: permanent, subtype: Elf } } }
          - { do: lose_life, who: { class: opponent }, amount: { per: { type: kindred, supertype: snow } } }
players:
  A:
    battlefield: [Elf Shrine, { card: Llanowar Elves, as: elves }]
    hand: [Destroy Creatures, Count Elves]
  B: {}
steps:
  - { by: A, cast: Destroy Creatures }
  - resolve: all
  - { by: A, cast: Count Elves }
  - resolve: all
  - expect:
      A: { life: 21 }
      B: { life: 19 }
---
name: An effect that says a permanent cannot be destroyed is no ability of that permanent
why: CR 113.12 and 614.17
cards:
  - name: Forbid Destruction
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: cant_be_destroyed }] }
            until: end_of_turn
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
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Forbid Destruction]
  B:
    hand: [Lose Abilities, Destroy Creatures]
steps:
  - { by: A, cast: Forbid Destruction, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Lose Abilities, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Destroy Creatures }
  - resolve: all
  - expect:
      corpse: { zone: battlefield }
---
name: A permanent's own ability transforms it only if it has not transformed since
why: CR 701.27f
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
players:
  A:
    battlefield: [{ card: Day Face, as: face }]
  B: {}
steps:
  - { by: A, activate: face }
  - { by: A, activate: face }
  - resolve: all
  - expect:
      face: { name: Night Face }
  - { by: A, activate: face }
  - resolve: all
  - expect:
      face: { name: Day Face }
