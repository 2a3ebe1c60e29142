name: Lifelink twice gains life once
why: CR 702.15f
cards:
  - name: Grant Lifelink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [lifelink] }, until: end_of_turn }
players:
  A:
    battlefield: [Child of Night]
    hand: [Grant Lifelink]
  B: {}
steps:
  - { by: A, cast: Grant Lifelink, targets: [Child of Night] }
  - resolve: all
  - { by: A, attack: { Child of Night: B } }
  - advance: end_combat
  - expect:
      A: { life: 22 }
---
name: Granting a keyword leaves the creature's other abilities
why: CR 613.1f
cards:
  - name: Venom Archer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Grant Lifelink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [lifelink] }, until: end_of_turn }
players:
  A:
    battlefield: [Venom Archer]
    hand: [Grant Lifelink]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
steps:
  - { by: A, cast: Grant Lifelink, targets: [Venom Archer] }
  - resolve: all
  - { by: A, activate: Venom Archer, targets: [dreadmaw] }
  - resolve: all
  - expect:
      dreadmaw: { zone: graveyard }
      A: { life: 21 }
---
name: Prowess twice triggers twice
why: CR 702.108b
cards:
  - { name: Prowess Monk, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [prowess] }
  - name: Prowess Banner
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature, controller: you } }, change: { gain: [prowess] } }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Prowess Monk, Prowess Banner]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - expect:
      stack: 3
  - resolve: all
  - expect:
      Prowess Monk: { power: 3, toughness: 3 }
---
name: Ward twice must be paid twice
why: CR 702.21a and 113.2c
cards:
  - name: Warded Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: ward, cost: { mana: "{2}" } }]
  - name: Ward Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [{ kind: ward, cost: { mana: "{2}" } }] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [3 Forest]
    hand: [Deal Two]
  B:
    battlefield: [Warded Bear, Ward Banner]
steps:
  - { by: A, cast: Deal Two, targets: [Warded Bear] }
  - expect:
      stack: 3
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Warded Bear: { zone: battlefield, damage: 0 }
---
name: A written-out trigger granted twice triggers twice
why: CR 113.2c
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
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [2 Targeted Ability]
  B: {}
steps:
  - { by: A, cast: Targeted Ability, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Targeted Ability, targets: [corpse] }
  - resolve: all
  - { by: A, attack: { corpse: B } }
  - expect:
      stack: 2
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
---
name: A replacement granted twice applies twice
why: CR 113.2c and 614.5
cards:
  - name: Armor Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [{ kind: replacement, when: { event: damage, subject: this }, prevent: 1 }] }
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A:
    hand: [Deal Three]
  B:
    battlefield: [2 Armor Banner, { card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Deal Three, targets: [spider] }
  - resolve: all
  - expect:
      spider: { damage: 1 }
---
name: A static ability granted twice applies twice
why: CR 113.2c
cards:
  - name: Growth Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [{ kind: static, subject: this, change: { power: 1, toughness: 1 } }] }
players:
  A:
    battlefield: [2 Growth Banner, { card: Walking Corpse, as: corpse }]
  B: {}
steps:
  - expect:
      corpse: { power: 4, toughness: 4 }
---
name: A granted keyword counts wherever a printed one does
why: CR 613.1f
cards:
  - name: Grant Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [flying] }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Grant Flying]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, 2 Forest, Windreader Sphinx]
    hand: [Plummet]
steps:
  - { by: A, cast: Grant Flying, targets: [corpse] }
  - resolve: all
  - { by: A, attack: { corpse: B } }
  - resolve: all
  - { by: B, answer: true }
  - refuse: { by: B, block: { courser: corpse } }
  - { by: B, block: {} }
  - { by: B, cast: Plummet, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: graveyard }
      B: { hand: 1 }
---
name: 'A granted ability is its holder''s: its source, its "you" and its summoning sickness'
why: CR 113.7, 109.5 and 302.6
cards:
  - name: Archery Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: static
        subject: attached
        change:
          gain:
            - kind: activated
              cost: { tap: true }
              effects: [{ do: damage, amount: 1, subject: { target: any } }, { do: draw, amount: 1 }]
players:
  A:
    battlefield: [{ card: Archery Aura, attached_to: leech }, { card: Archery Aura, attached_to: corpse }]
  B:
    battlefield: [{ card: Child of Night, as: leech }, { card: Walking Corpse, as: corpse, sick: true }]
steps:
  - refuse: { by: A, activate: leech, targets: [B] }
  - refuse: { by: B, activate: corpse, targets: [A] }
  - { by: B, activate: leech, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 19 }
      B: { life: 21, hand: 1 }
---
name: A granted mana ability pays costs like a printed one
why: CR 605.1a
cards:
  - name: Mana Banner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [{ kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{R}" }] }] }
players:
  A:
    battlefield: [Mana Banner, { card: Walking Corpse, as: corpse }]
    hand: [Shock]
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      corpse: { tapped: true }
      B: { life: 18 }
---
name: A granted dies trigger fires from what the creature last was
why: CR 603.10a
cards:
  - name: Grant Last Gift
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change:
              power: 2
              toughness: 0
              gain:
                - kind: triggered
                  when: { event: move, subject: this, from: battlefield, to: graveyard }
                  effects: [{ do: gain_life, amount: { of: power, subject: this } }]
            until: end_of_turn
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    hand: [Grant Last Gift, Destroy One]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Grant Last Gift, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      B: { life: 24 }
      A: { life: 20 }
---
name: A granted dies trigger fires when its granter dies at the same time
why: CR 603.10a
cards:
  - name: Mourning Lord
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change:
          gain:
            - kind: triggered
              when: { event: move, subject: this, from: battlefield, to: graveyard }
              effects: [{ do: gain_life, amount: 1 }]
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield: [Mourning Lord, { card: Walking Corpse, as: corpse }]
  B:
    hand: [Destroy Creatures]
steps:
  - { by: B, cast: Destroy Creatures }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A granted ability is not copied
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
  - name: Grant Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [flying] }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [{ card: Copycat Creature, as: copy }, Grant Flying]
  B: {}
steps:
  - { by: A, cast: Grant Flying, targets: [corpse] }
  - resolve: all
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [corpse] }
  - expect:
      copy: { lacks: [flying] }
---
name: Losing a named keyword removes every instance, and nothing else
why: CR 613.1f
cards:
  - name: Many Talents
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [flying, vigilance, { kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }] }]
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
    battlefield: [Many Talents]
    hand: [Grant Flying]
  B:
    hand: [Lose Flying]
steps:
  - { by: A, cast: Grant Flying, targets: [Many Talents] }
  - resolve: all
  - { by: B, cast: Lose Flying, targets: [Many Talents] }
  - resolve: all
  - expect:
      Many Talents: { has: [vigilance], lacks: [flying] }
  - { by: A, activate: Many Talents }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Losing protection and ward by name removes them whatever their details
why: CR 613.1f
cards:
  - name: Red-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: red } }]
  - name: Warded Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: ward, cost: { mana: "{2}" } }]
  - name: Lose Defenses
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: opponent } }
            change: { lose: [protection, ward] }
            until: end_of_turn
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Lose Defenses, 2 Deal Two]
  B:
    battlefield: [Red-Proof Bear, Warded Bear]
steps:
  - { by: A, cast: Lose Defenses }
  - resolve: all
  - { by: A, cast: Deal Two, targets: [Red-Proof Bear] }
  - resolve: all
  - { by: A, cast: Deal Two, targets: [Warded Bear] }
  - resolve: all
  - expect:
      B: { battlefield: 0 }
---
name: Losing all abilities removes every kind, until the effect ends
why: CR 613.1f
cards:
  - name: Every Talent
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - flying
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: triggered, when: { event: damage, subject: this }, effects: [{ do: gain_life, amount: 10 }] }
      - { kind: replacement, when: { event: damage, subject: this }, amount: 1 }
      - { kind: static, subject: this, change: { power: 0, toughness: 1 } }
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
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Every Talent, as: talent }]
    hand: [Plus Two]
  B:
    hand: [Lose Abilities, 2 Deal Two]
steps:
  - { by: B, cast: Lose Abilities, targets: [talent] }
  - resolve: all
  - expect:
      talent: { power: 2, toughness: 2, lacks: [flying] }
  - refuse: { by: A, activate: talent }
  - { by: A, cast: Plus Two, targets: [talent] }
  - resolve: all
  - { by: B, cast: Deal Two, targets: [talent] }
  - resolve: all
  - expect:
      talent: { damage: 2 }
      A: { life: 20 }
  - advance: upkeep
  - { by: B, cast: Deal Two, targets: [talent] }
  - resolve: all
  - { by: A, activate: talent }
  - resolve: all
  - expect:
      talent: { power: 2, toughness: 3, has: [flying], damage: 1 }
      A: { life: 31 }
---
name: An ability granted after all were lost is kept, and one granted before is not
why: CR 613.7 and 613.9
cards:
  - name: Grant Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [flying] }, until: end_of_turn }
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
  - name: Grant Lifelink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [lifelink] }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Grant Flying, Grant Lifelink]
  B:
    hand: [Lose Abilities]
steps:
  - { by: A, cast: Grant Flying, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Lose Abilities, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Grant Lifelink, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { has: [lifelink], lacks: [flying] }
---
name: A land that loses all abilities makes no mana
why: CR 305.6 and 613.1f
cards:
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
    battlefield: [{ card: Mountain, as: mountain }]
    hand: [Shock]
  B:
    hand: [Lose Abilities]
steps:
  - { by: B, cast: Lose Abilities, targets: [mountain] }
  - resolve: all
  - refuse: { by: A, cast: Shock, targets: [B] }
---
name: An ability on the stack resolves though its source has lost it
why: CR 113.7a
cards:
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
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
    battlefield: [Pinging Archer]
  B:
    hand: [Lose Abilities]
steps:
  - { by: A, activate: Pinging Archer, targets: [B] }
  - { by: B, cast: Lose Abilities, targets: [Pinging Archer] }
  - resolve: all
  - expect:
      B: { life: 19 }
