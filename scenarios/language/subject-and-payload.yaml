name: An effect gives its own source power and toughness
why: CR 613.4c
cards:
  - name: Own Size
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: modify, subject: this, change: { power: 2, toughness: 1 }, until: end_of_turn }]
players:
  A:
    battlefield: [{ card: Own Size, as: changed }, { card: Own Size, as: other }]
  B: {}
steps:
  - { by: A, activate: changed }
  - resolve: all
  - expect:
      changed: { power: 4, toughness: 3 }
      other: { power: 2, toughness: 2 }
---
name: An effect gives a target power and toughness
why: CR 613.4c
cards:
  - name: Targeted Size
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 1 }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Targeted Size]
  B: {}
steps:
  - { by: A, cast: Targeted Size, targets: [changed] }
  - resolve: all
  - expect:
      changed: { power: 4, toughness: 3 }
      other: { power: 2, toughness: 2 }
---
name: An effect gives a class power and toughness
why: CR 613.4c
cards:
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
  - name: Zombie Size
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, subtype: Zombie } }
            change: { power: 2, toughness: 1 }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
    hand: [Zombie Size]
  B: {}
steps:
  - { by: A, cast: Zombie Size }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 3 }
      bear: { power: 2, toughness: 2 }
---
name: A static ability gives its own source power and toughness
why: CR 613.4c
cards:
  - name: Landed Size
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: this
        change: { power: 2, toughness: 1 }
        while: { amount: { per: { type: land, controller: you } }, is: { min: 1 } }
players:
  A:
    battlefield: [{ card: Landed Size, as: changed }, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Forest, as: forest }]
  B: {}
steps:
  - { by: A, play: forest }
  - expect:
      changed: { power: 4, toughness: 3 }
      corpse: { power: 2, toughness: 2 }
---
name: A static ability gives the enchanted creature power and toughness
why: CR 613.4c
cards:
  - name: Size Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 1 } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Size Aura]
  B: {}
steps:
  - { by: A, cast: Size Aura, targets: [changed] }
  - resolve: all
  - expect:
      changed: { power: 4, toughness: 3 }
      other: { power: 2, toughness: 2 }
---
name: A static ability gives a class power and toughness
why: CR 613.4c
cards:
  - name: Size Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, subtype: Zombie } }, change: { power: 2, toughness: 1 } }
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
players:
  A:
    battlefield: [Size Banner, { card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
  B: {}
steps:
  - expect:
      corpse: { power: 4, toughness: 3 }
      bear: { power: 2, toughness: 2 }
---
name: An effect gives its own source a keyword
why: CR 613.1f
cards:
  - name: Own Keyword
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: modify, subject: this, change: { gain: [flying] }, until: end_of_turn }]
players:
  A:
    battlefield: [{ card: Own Keyword, as: changed }, { card: Own Keyword, as: other }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, activate: changed }
  - resolve: all
  - expect:
      changed: { has: [flying] }
      other: { lacks: [flying] }
  - { by: A, attack: { changed: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: {} }
---
name: An effect gives a target a keyword
why: CR 613.1f
cards:
  - name: Targeted Keyword
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [flying] }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Targeted Keyword]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Targeted Keyword, targets: [changed] }
  - resolve: all
  - expect:
      changed: { has: [flying] }
      other: { lacks: [flying] }
  - { by: A, attack: { changed: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: {} }
---
name: An effect gives a class a keyword
why: CR 613.1f
cards:
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
  - name: Zombie Keyword
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, subtype: Zombie } }
            change: { gain: [flying] }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
    hand: [Zombie Keyword]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Zombie Keyword }
  - resolve: all
  - expect:
      corpse: { has: [flying] }
      bear: { lacks: [flying] }
  - { by: A, attack: { corpse: B } }
  - refuse: { by: B, block: { wall: corpse } }
  - { by: B, block: {} }
---
name: A static ability gives its own source a keyword
why: CR 613.1f
cards:
  - name: Landed Keyword
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: this
        change: { gain: [flying] }
        while: { amount: { per: { type: land, controller: you } }, is: { min: 1 } }
players:
  A:
    battlefield: [{ card: Landed Keyword, as: changed }, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Forest, as: forest }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, play: forest }
  - expect:
      changed: { has: [flying] }
      corpse: { lacks: [flying] }
  - { by: A, attack: { changed: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: {} }
---
name: A static ability gives the enchanted creature a keyword
why: CR 613.1f
cards:
  - name: Keyword Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { gain: [flying] } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Keyword Aura]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Keyword Aura, targets: [changed] }
  - resolve: all
  - expect:
      changed: { has: [flying] }
      other: { lacks: [flying] }
  - { by: A, attack: { changed: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: {} }
---
name: A static ability gives a class a keyword
why: CR 613.1f
cards:
  - name: Keyword Banner
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature, subtype: Zombie } }, change: { gain: [flying] } }]
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
players:
  A:
    battlefield: [Keyword Banner, { card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - expect:
      corpse: { has: [flying] }
      bear: { lacks: [flying] }
  - { by: A, attack: { corpse: B } }
  - refuse: { by: B, block: { wall: corpse } }
  - { by: B, block: {} }
---
name: An effect gives its own source a restriction
why: CR 613.11 and 509.1b
cards:
  - name: Own Restriction
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: modify, subject: this, change: { rules: [{ rule: cant_be_blocked }] }, until: end_of_turn }]
players:
  A:
    battlefield: [{ card: Own Restriction, as: changed }, { card: Own Restriction, as: other }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, activate: changed }
  - resolve: all
  - { by: A, attack: { changed: B, other: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: { wall: other } }
---
name: An effect gives a target a restriction
why: CR 613.11 and 509.1b
cards:
  - name: Targeted Restriction
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: cant_be_blocked }] }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Targeted Restriction]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Targeted Restriction, targets: [changed] }
  - resolve: all
  - { by: A, attack: { changed: B, other: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: { wall: other } }
---
name: An effect gives a class a restriction
why: CR 613.11 and 509.1b
cards:
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
  - name: Zombie Restriction
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, subtype: Zombie } }
            change: { rules: [{ rule: cant_be_blocked }] }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
    hand: [Zombie Restriction]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Zombie Restriction }
  - resolve: all
  - { by: A, attack: { corpse: B, bear: B } }
  - refuse: { by: B, block: { wall: corpse } }
  - { by: B, block: { wall: bear } }
---
name: A static ability gives its own source a restriction
why: CR 613.11 and 509.1b
cards:
  - name: Landed Restriction
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: this
        change: { rules: [{ rule: cant_be_blocked }] }
        while: { amount: { per: { type: land, controller: you } }, is: { min: 1 } }
players:
  A:
    battlefield: [{ card: Landed Restriction, as: changed }, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Forest, as: forest }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, play: forest }
  - { by: A, attack: { changed: B, corpse: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: { wall: corpse } }
---
name: A static ability gives the enchanted creature a restriction
why: CR 613.11 and 509.1b
cards:
  - name: Restriction Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { rules: [{ rule: cant_be_blocked }] } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Restriction Aura]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Restriction Aura, targets: [changed] }
  - resolve: all
  - { by: A, attack: { changed: B, other: B } }
  - refuse: { by: B, block: { wall: changed } }
  - { by: B, block: { wall: other } }
---
name: A static ability gives a class a restriction
why: CR 613.11 and 509.1b
cards:
  - name: Restriction Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, subtype: Zombie } }
        change: { rules: [{ rule: cant_be_blocked }] }
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
players:
  A:
    battlefield: [Restriction Banner, { card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { corpse: B, bear: B } }
  - refuse: { by: B, block: { wall: corpse } }
  - { by: B, block: { wall: bear } }
---
name: An effect gives its own source a written-out ability
why: CR 613.1f
cards:
  - name: Own Ability
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: modify
            subject: this
            change:
              gain:
                - kind: triggered
                  when: { event: attack, subject: this }
                  effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Own Ability, as: changed }, { card: Own Ability, as: other }]
  B: {}
steps:
  - { by: A, activate: changed }
  - resolve: all
  - { by: A, attack: { changed: B, other: B } }
  - resolve: all
  - expect:
      changed: { power: 3, toughness: 3 }
      other: { power: 2, toughness: 2 }
---
name: An effect gives a target a written-out ability
why: CR 613.1f
cards:
  - name: Targeted Ability
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change:
              gain:
                - kind: triggered
                  when: { event: attack, subject: this }
                  effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Targeted Ability]
  B: {}
steps:
  - { by: A, cast: Targeted Ability, targets: [changed] }
  - resolve: all
  - { by: A, attack: { changed: B, other: B } }
  - resolve: all
  - expect:
      changed: { power: 3, toughness: 3 }
      other: { power: 2, toughness: 2 }
---
name: An effect gives a class a written-out ability
why: CR 613.1f
cards:
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
  - name: Zombie Ability
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, subtype: Zombie } }
            change:
              gain:
                - kind: triggered
                  when: { event: attack, subject: this }
                  effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
    hand: [Zombie Ability]
  B: {}
steps:
  - { by: A, cast: Zombie Ability }
  - resolve: all
  - { by: A, attack: { corpse: B, bear: B } }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
      bear: { power: 2, toughness: 2 }
---
name: A static ability gives its own source a written-out ability
why: CR 613.1f
cards:
  - name: Landed Ability
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: this
        change:
          gain:
            - kind: triggered
              when: { event: attack, subject: this }
              effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
        while: { amount: { per: { type: land, controller: you } }, is: { min: 1 } }
players:
  A:
    battlefield: [{ card: Landed Ability, as: changed }, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Forest, as: forest }]
  B: {}
steps:
  - { by: A, play: forest }
  - { by: A, attack: { changed: B, corpse: B } }
  - resolve: all
  - expect:
      changed: { power: 3, toughness: 3 }
      corpse: { power: 2, toughness: 2 }
---
name: A static ability gives the enchanted creature a written-out ability
why: CR 613.1f
cards:
  - name: Ability Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: static
        subject: attached
        change:
          gain:
            - kind: triggered
              when: { event: attack, subject: this }
              effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: changed }, { card: Walking Corpse, as: other }]
    hand: [Ability Aura]
  B: {}
steps:
  - { by: A, cast: Ability Aura, targets: [changed] }
  - resolve: all
  - { by: A, attack: { changed: B, other: B } }
  - resolve: all
  - expect:
      changed: { power: 3, toughness: 3 }
      other: { power: 2, toughness: 2 }
---
name: A static ability gives a class a written-out ability
why: CR 613.1f
cards:
  - name: Ability Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, subtype: Zombie } }
        change:
          gain:
            - kind: triggered
              when: { event: attack, subject: this }
              effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
players:
  A:
    battlefield: [Ability Banner, { card: Walking Corpse, as: corpse }, { card: Plain Bear, as: bear }]
  B: {}
steps:
  - { by: A, attack: { corpse: B, bear: B } }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
      bear: { power: 2, toughness: 2 }
---
name: One target takes several changes through one slot
why: CR 115.3 and 601.2c
cards:
  - name: Versatile Mentor
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects:
          - { do: put_counters, counter: +1/+1, amount: 1, subject: { target: { type: creature } } }
          - do: modify
            subject: { ref: target }
            change: { power: 1, toughness: 0, gain: [flying] }
            until: end_of_turn
          - { do: untap, subject: { ref: target } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse, tapped: true }]
    hand: [Versatile Mentor]
  B: {}
steps:
  - { by: A, cast: Versatile Mentor }
  - resolve: top
  - expect:
      question: { by: A, slots: 1, options: [corpse, Versatile Mentor] }
  - { by: A, answer: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 3, has: [flying], tapped: false }
---
name: The parts of one sentence share one timestamp, each in its own layer
why: CR 613.6 and 613.7b
cards:
  - name: Mutable Dragon
    cost: "{0}"
    types: [creature]
    power: 7
    toughness: 7
    abilities:
      - flying
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: modify
            subject: this
            change:
              subtypes: { set: [Human] }
              lose: all_abilities
              gain: [hexproof]
              base: { power: 1, toughness: 1 }
              rules: [{ rule: cant_be_blocked }]
            until: end_of_turn
  - name: Older Grant
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { add: [Elf] }, gain: [trample], base: { power: 5, toughness: 5 } }
            until: end_of_turn
  - name: Newer Grant
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { add: [Goblin] }, gain: [lifelink], base: { power: 3, toughness: 3 } }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Mutable Dragon, as: dragon }]
    hand: [Older Grant, Newer Grant]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Older Grant, targets: [dragon] }
  - resolve: all
  - { by: A, activate: dragon }
  - resolve: all
  - expect:
      dragon: { power: 1, toughness: 1, subtypes: [Human], has: [hexproof], lacks: [flying, trample] }
  - { by: A, cast: Newer Grant, targets: [dragon] }
  - resolve: all
  - expect:
      dragon: { power: 3, toughness: 3, subtypes: [Human, Goblin], has: [hexproof, lifelink] }
  - { by: A, attack: { dragon: B } }
  - refuse: { by: B, block: { spider: dragon } }
---
name: A resolved change of characteristics does not reach later arrivals
why: CR 611.2c
cards:
  - name: Hasty Team
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: you } }
            change: { power: 1, toughness: 1, gain: [haste] }
            until: end_of_turn
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Hasty Team, Plain Bear]
  B: {}
steps:
  - { by: A, cast: Hasty Team }
  - resolve: all
  - { by: A, cast: Plain Bear }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
      Plain Bear: { power: 2, toughness: 2, lacks: [haste] }
---
name: A resolved change of characteristics stays on a member that stops fitting
why: CR 611.2c
cards:
  - name: Hasty Team
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: you } }
            change: { power: 1, toughness: 1, gain: [haste] }
            until: end_of_turn
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Hasty Team]
  B:
    hand: [Steal for a Turn]
steps:
  - { by: A, cast: Hasty Team }
  - resolve: all
  - { by: B, cast: Steal for a Turn, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
---
name: A resolved change of the rules reaches later arrivals, and its other part does not
why: CR 611.2c
cards:
  - name: Weaken and Bar
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: opponent } }
            change: { power: -1, toughness: 0, rules: [{ rule: cant_block }] }
            until: end_of_turn
  - { name: Sudden Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [flash] }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Weaken and Bar]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Sudden Bear]
steps:
  - { by: A, cast: Weaken and Bar }
  - resolve: all
  - { by: B, cast: Sudden Bear }
  - resolve: all
  - expect:
      spider: { power: 1, toughness: 4 }
      Sudden Bear: { power: 2, toughness: 2 }
  - { by: A, attack: { courser: B } }
  - refuse: { by: B, block: { spider: courser } }
  - refuse: { by: B, block: { Sudden Bear: courser } }
  - { by: B, block: {} }
---
name: A resolved change of the rules lets go of a creature that stops fitting
why: CR 611.2c
cards:
  - name: Ground Bar
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, not: { keyword: flying } } }
            change: { rules: [{ rule: cant_block }] }
            until: end_of_turn
  - name: Grant Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [flying] }, until: end_of_turn }
  - name: Lose Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { lose: [flying] }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Ground Bar, Lose Flying]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Rustwing Falcon, as: falcon }]
    hand: [Grant Flying]
steps:
  - { by: A, cast: Ground Bar }
  - resolve: all
  - { by: B, cast: Grant Flying, targets: [wall] }
  - resolve: all
  - { by: A, cast: Lose Flying, targets: [falcon] }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - refuse: { by: B, block: { falcon: courser } }
  - { by: B, block: { wall: courser } }
---
name: A restriction from an effect or an Aura survives losing all abilities
why: CR 113.12
cards:
  - name: Restriction Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { rules: [{ rule: cant_be_blocked }] } }
  - name: Targeted Restriction
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: cant_be_blocked }] }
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
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Restriction Aura, attached_to: courser }
    hand: [Targeted Restriction]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
    hand: [2 Lose Abilities]
steps:
  - { by: A, cast: Targeted Restriction, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Lose Abilities, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Lose Abilities, targets: [courser] }
  - resolve: all
  - { by: A, attack: { corpse: B, courser: B } }
  - refuse: { by: B, block: { wall: corpse } }
  - refuse: { by: B, block: { wall: courser } }
  - { by: B, block: {} }
---
name: A restriction from the creature's own ability, printed or granted, goes with it
why: CR 113.12
cards:
  - name: Sneaking Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: cant_be_blocked }] } }]
  - name: Grant Sneaking
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [{ kind: static, subject: this, change: { rules: [{ rule: cant_be_blocked }] } }] }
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
players:
  A:
    battlefield: [Sneaking Bear, { card: Walking Corpse, as: corpse }]
    hand: [Grant Sneaking]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Giant Spider, as: spider }]
    hand: [2 Lose Abilities]
steps:
  - { by: A, cast: Grant Sneaking, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Lose Abilities, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Lose Abilities, targets: [Sneaking Bear] }
  - resolve: all
  - { by: A, attack: { corpse: B, Sneaking Bear: B } }
  - { by: B, block: { wall: corpse, spider: Sneaking Bear } }
---
name: '"This" is nothing once its object has left and returned'
why: CR 400.7
cards:
  - name: Own Size
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: modify, subject: this, change: { power: 2, toughness: 1 }, until: end_of_turn }]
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
    battlefield: [{ card: Own Size, as: source }]
    hand: [Blink One]
  B: {}
steps:
  - { by: A, activate: source }
  - { by: A, cast: Blink One, targets: [source] }
  - resolve: all
  - expect:
      source: { power: 2, toughness: 2 }
---
name: The object that triggered is a subject
why: CR 603.6 and 608.2k
cards:
  - name: Welcoming Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature, controller: you } }, to: battlefield }
        effects:
          - do: modify
            subject: event_subject
            change: { power: 1, toughness: 0, gain: [haste] }
            until: end_of_turn
  - { name: Plain Bear, cost: "{0}", types: [creature], power: 2, toughness: 2 }
players:
  A:
    battlefield: [Welcoming Banner, { card: Walking Corpse, as: corpse }]
    hand: [Plain Bear]
  B: {}
steps:
  - { by: A, cast: Plain Bear }
  - resolve: all
  - expect:
      Plain Bear: { power: 3, toughness: 2, has: [haste] }
      corpse: { power: 2, toughness: 2 }
---
name: What an earlier effect moved is a subject
why: CR 400.7j
cards:
  - name: Hasty Return
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: creature, zone: graveyard } }, to: battlefield, as: returned }
          - { do: modify, subject: { ref: returned }, change: { gain: [haste] }, until: end_of_turn }
players:
  A:
    graveyard: [{ card: Walking Corpse, as: corpse }]
    hand: [Hasty Return]
  B: {}
steps:
  - { by: A, cast: Hasty Return, targets: [corpse] }
  - resolve: all
  - { by: A, attack: { corpse: B } }
  - advance: end_combat
  - expect:
      B: { life: 18 }
---
name: A permanent chosen on entering is a subject
why: CR 607.2d
cards:
  - { name: Shrouded Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [shroud] }
  - name: Patron Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        first: [{ do: choose, subject: { choose: { type: creature } } }]
      - { kind: static, subject: chosen, change: { gain: [flying] } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, Shrouded Bear]
    hand: [Patron Relic]
  B: {}
steps:
  - { by: A, cast: Patron Relic }
  - resolve: all
  - { by: A, answer: [Shrouded Bear] }
  - expect:
      Shrouded Bear: { has: [flying] }
      corpse: { lacks: [flying] }
---
name: An object's controller and its owner are different subjects
why: CR 108.3 and 608.2h
cards:
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
  - name: Bill Both
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: destroy, subject: { target: { type: creature } } }
          - { do: lose_life, who: { controller_of: { ref: target } }, amount: 1 }
          - { do: lose_life, who: { owner_of: { ref: target } }, amount: 5 }
players:
  A:
    hand: [Bill Both]
  B:
    hand: [Steal for Good]
  C:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: B, cast: Steal for Good, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Bill Both, targets: [corpse] }
  - resolve: all
  - expect:
      B: { life: 19 }
      C: { life: 15 }
---
name: Another player can make the choice, and the rest are a subject
why: CR 608.2d
cards:
  - name: Their Pick
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: reveal, subject: { top: 3 }, as: shown }
          - { do: move, subject: { choose: { type: any, among: shown }, by: { target: opponent } }, to: graveyard }
          - { do: move, subject: { rest: shown }, to: hand }
players:
  A:
    library:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
    hand: [Their Pick]
  B: {}
steps:
  - { by: A, cast: Their Pick, targets: [B] }
  - resolve: all
  - expect:
      question: { by: B, options: [forest, island, swamp] }
  - { by: B, answer: [island] }
  - expect:
      island: { zone: graveyard }
      A: { hand: [Forest, Swamp] }
---
name: The top of a library is taken until a match, or all but some
why: CR 401.1 and 609.3
cards:
  - name: Dig for Creature
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { top: { until: { type: creature } }, of: { target: player } }, to: graveyard }]
  - name: Leave One Card
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { top: { all_but: 1 }, of: { target: player } }, to: exile }] }
players:
  A:
    hand: [2 Dig for Creature, Leave One Card]
  B:
    library: [Forest, { card: Walking Corpse, as: corpse }, Island, Swamp, Mountain]
steps:
  - { by: A, cast: Dig for Creature, targets: [B] }
  - resolve: all
  - expect:
      B: { graveyard: [Forest, Walking Corpse] }
  - { by: A, cast: Leave One Card, targets: [B] }
  - resolve: all
  - expect:
      B: { library: [Mountain] }
  - { by: A, cast: Dig for Creature, targets: [B] }
  - resolve: all
  - expect:
      B: { library: 0 }
---
name: Effects are repeated for each member of a class
why: CR 608.2f
cards:
  - name: Toll per Creature
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: for_each
            subject: { class: { type: creature, controller: opponent } }
            effects:
              - do: may
                who: { controller_of: each }
                effects: [{ do: lose_life, amount: 2 }]
                otherwise: [{ do: gain_life, who: you, amount: 1 }]
players:
  A:
    hand: [Toll per Creature]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Toll per Creature }
  - resolve: all
  - { by: B, answer: true }
  - { by: B, answer: false }
  - expect:
      B: { life: 18 }
      A: { life: 21 }
---
name: Each member of a class can be the source of its own damage
why: CR 120.2b
cards:
  - name: Self Harm
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: { of: power, subject: each }, subject: { class: { type: creature } }, source: each }
players:
  A:
    hand: [Self Harm]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, Child of Night]
steps:
  - { by: A, cast: Self Harm }
  - resolve: all
  - expect:
      spider: { damage: 2 }
      Child of Night: { zone: graveyard }
      B: { life: 22 }
---
name: Effects that happen together are one event
why: CR 608.2f and 702.15b
cards:
  - name: Spreading Leech
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - lifelink
      - kind: activated
        cost: { tap: true }
        effects:
          - do: together
            effects:
              - { do: damage, amount: 2, subject: { target: player } }
              - { do: damage, amount: 1, subject: { class: { type: creature, controller: { ref: target } } } }
  - name: Gain Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
players:
  A:
    battlefield: [Spreading Leech, Gain Watcher]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, activate: Spreading Leech, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 23 }
      Gain Watcher: { power: 2, toughness: 2 }
