name: A copy effect lies under older effects of later layers
why: CR 613.1a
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
    hand: [Plus Two, Become Red, Become Copy]
  B: {}
steps:
  - { by: A, cast: Plus Two, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Become Red, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Become Copy, targets: [corpse, falcon] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 4, name: Rustwing Falcon, colors: [red], has: [flying] }
---
name: The latest control effect wins, and an earlier one resumes when it ends
why: CR 613.1b and 613.7
cards:
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    hand: [Steal for Good]
  B:
    hand: [Steal for a Turn]
  C:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Steal for Good, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Steal for a Turn, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { controller: B }
  - advance: upkeep
  - expect:
      corpse: { controller: A }
---
name: Control is settled before "creatures you control" is read
why: CR 613.1b
cards:
  - name: Team Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, controller: you } }, change: { power: 1, toughness: 1 } }
  - name: Control Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: permanent } }
      - { kind: static, subject: attached, change: { controller: you } }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Team Bonus]
    hand: [Control Aura]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Destroy One]
steps:
  - { by: A, cast: Control Aura, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3, controller: A }
  - { by: B, cast: Destroy One, targets: [Control Aura] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2, controller: B }
---
name: A stolen static ability works for its new controller
why: CR 109.5 and 613.1b
cards:
  - name: Team Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, controller: you } }, change: { power: 1, toughness: 1 } }
  - name: Control Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: permanent } }
      - { kind: static, subject: attached, change: { controller: you } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Control Aura]
  B:
    battlefield: [Team Bonus, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Control Aura, targets: [Team Bonus] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
      courser: { power: 3, toughness: 3 }
---
name: A control Aura depends on a later effect that steals the Aura
why: CR 613.8a
cards:
  - name: Control Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: permanent } }
      - { kind: static, subject: attached, change: { controller: you } }
  - name: Second Control Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: permanent } }
      - { kind: static, subject: attached, change: { controller: you } }
players:
  A:
    hand: [Second Control Aura]
  B:
    battlefield: [{ card: Control Aura, attached_to: corpse }]
  C:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Second Control Aura, targets: [Control Aura] }
  - resolve: all
  - expect:
      corpse: { controller: A }
      Control Aura: { controller: A }
---
name: A creature that changes control is summoning sick, even on coming back
why: CR 302.6
cards:
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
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
    hand: [Steal for Good, Steal for a Turn]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Steal for a Turn]
steps:
  - { by: A, cast: Steal for Good, targets: [courser] }
  - resolve: all
  - { by: B, cast: Steal for a Turn, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Steal for a Turn, targets: [corpse] }
  - resolve: all
  - refuse: { by: A, attack: { courser: B } }
  - refuse: { by: A, attack: { corpse: B } }
  - { by: A, attack: {} }
---
name: A change of type comes before an older bonus to creatures
why: CR 613.1d
cards:
  - name: Team Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, controller: you } }, change: { power: 1, toughness: 1 } }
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
    battlefield: [Team Bonus, { card: Forest, as: forest }]
    hand: [Animate One]
  B: {}
steps:
  - { by: A, cast: Animate One, targets: [forest] }
  - resolve: all
  - expect:
      forest: { power: 4, toughness: 4, types: [Land, Creature], subtypes: [Forest] }
---
name: Setting a card type removes the others and their subtypes
why: CR 205.1a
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
    battlefield: [{ card: Field Creeper, as: creeper }]
    hand: [Become Land]
  B: {}
steps:
  - { by: A, cast: Become Land, targets: [creeper] }
  - resolve: all
  - expect:
      creeper: { types: [Land], subtypes: [] }
---
name: Setting a creature type leaves land types alone
why: CR 205.1a
cards:
  - { name: Forest Dryad, types: [land, creature], subtypes: [Forest, Dryad], power: 1, toughness: 1 }
  - name: Become Frog
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { set: [Frog] } }
            until: end_of_turn
players:
  A:
    battlefield: [Forest Dryad]
    hand: [Become Frog]
  B: {}
steps:
  - { by: A, cast: Become Frog, targets: [Forest Dryad] }
  - resolve: all
  - expect:
      Forest Dryad: { subtypes: [Forest, Frog] }
---
name: Subtypes can be removed by name or by family, or set to a chosen one
why: CR 205.1a and 613.1d
cards:
  - name: Lose Warrior
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { remove: [Warrior] } }
            until: end_of_turn
  - name: Lose Creature Types
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { remove_all: creature } }
            until: end_of_turn
  - name: Become Chosen Type
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: choose, value: creature_type }
          - do: modify
            subject: { target: { type: creature } }
            change: { subtypes: { set: [chosen] } }
            until: end_of_turn
players:
  A:
    battlefield:
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
      - { card: Walking Corpse, as: corpse }
    hand: [Lose Warrior, Lose Creature Types, Become Chosen Type]
  B: {}
steps:
  - { by: A, cast: Lose Warrior, targets: [courser] }
  - resolve: all
  - { by: A, cast: Lose Creature Types, targets: [ogre] }
  - resolve: all
  - { by: A, cast: Become Chosen Type, targets: [corpse] }
  - resolve: all
  - { by: A, answer: Elf }
  - expect:
      courser: { subtypes: [Centaur] }
      ogre: { subtypes: [] }
      corpse: { subtypes: [Elf] }
---
name: A supertype that is given counts for the rules
why: CR 613.1d and 704.5j
cards:
  - name: All Legendary
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature } }, change: { supertypes: { add: [legendary] } } }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Walking Corpse, as: corpse2 }]
    hand: [All Legendary]
  B: {}
steps:
  - { by: A, cast: All Legendary }
  - resolve: all
  - { by: A, answer: [corpse2] }
  - expect:
      corpse: { zone: graveyard }
      corpse2: { zone: battlefield }
---
name: Colours are set, added and removed in timestamp order, before bonuses read them
why: CR 613.1e and 613.5
cards:
  - name: Red Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, color: red } }, change: { power: 1, toughness: 1 } }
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
  - name: Not Red
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { colors: { remove: [red] } }
            until: end_of_turn
players:
  A:
    battlefield: [Red Bonus, { card: Walking Corpse, as: corpse }]
    hand: [2 Also Blue, Become Red, Not Red]
  B: {}
steps:
  - { by: A, cast: Also Blue, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Become Red, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3, colors: [red] }
  - { by: A, cast: Also Blue, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { colors: [red, blue] }
  - { by: A, cast: Not Red, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2, colors: [blue] }
---
name: Gaining and losing an ability go by timestamp
why: CR 613.1f and 613.9
cards:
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
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [2 Grant Flying, Lose Flying]
  B: {}
steps:
  - { by: A, cast: Grant Flying, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Lose Flying, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { lacks: [flying] }
  - { by: A, cast: Grant Flying, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { has: [flying] }
---
name: An Equipment gets a new timestamp each time it is attached
why: CR 613.7e
cards:
  - name: Free Wings
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities: [{ kind: static, subject: attached, change: { gain: [flying] } }, { kind: equip, cost: { mana: "{0}" } }]
  - name: Lose Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { lose: [flying] }, until: end_of_turn }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Free Wings, attached_to: corpse }
    hand: [Lose Flying]
  B: {}
steps:
  - { by: A, cast: Lose Flying, targets: [corpse] }
  - resolve: all
  - { by: A, activate: Free Wings, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { lacks: [flying] }
  - { by: A, activate: Free Wings, targets: [courser] }
  - resolve: all
  - { by: A, activate: Free Wings, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { has: [flying] }
---
name: A permanent gets a new timestamp when it transforms
why: CR 613.7g
cards:
  - name: Grounded Face
    cost: "{0}"
    types: [enchantment]
    back:
      name: Soaring Face
      types: [enchantment]
      abilities: [{ kind: static, subject: { class: { type: creature } }, change: { gain: [flying] } }]
  - name: Lose Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { lose: [flying] }, until: end_of_turn }
  - name: Transform One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: transform, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Grounded Face, { card: Rustwing Falcon, as: falcon }]
    hand: [Lose Flying, Transform One]
  B: {}
steps:
  - { by: A, cast: Lose Flying, targets: [falcon] }
  - resolve: all
  - { by: A, cast: Transform One, targets: [Grounded Face] }
  - resolve: all
  - expect:
      falcon: { has: [flying] }
---
name: A defining ability comes before an older effect that sets power and toughness
why: CR 613.4a and 613.4b
cards:
  - name: All Base Two
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature } }, change: { base: { power: 2, toughness: 2 } } }]
  - name: Land Counter Beast
    cost: "{0}"
    types: [creature]
    power: "*"
    toughness: "*"
    abilities:
      - kind: static
        subject: this
        change:
          base: { power: { per: { type: land, controller: you } }, toughness: { per: { type: land, controller: you } } }
        defining: true
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [All Base Two, 5 Forest]
    hand: [Land Counter Beast, Destroy One]
  B: {}
steps:
  - { by: A, cast: Land Counter Beast }
  - resolve: all
  - expect:
      Land Counter Beast: { power: 2, toughness: 2 }
  - { by: A, cast: Destroy One, targets: [All Base Two] }
  - resolve: all
  - expect:
      Land Counter Beast: { power: 5, toughness: 5 }
---
name: A defining ability works in every zone
why: CR 604.3
cards:
  - name: Land Counter Beast
    cost: "{0}"
    types: [creature]
    power: "*"
    toughness: "*"
    abilities:
      - kind: static
        subject: this
        change:
          base: { power: { per: { type: land, controller: you } }, toughness: { per: { type: land, controller: you } } }
        defining: true
  - name: Gain Dead Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { of: power, subject: { target: { type: creature, zone: graveyard } } } }]
players:
  A:
    battlefield: [3 Forest]
    graveyard: [Land Counter Beast]
  B:
    hand: [Gain Dead Power]
steps:
  - { by: B, cast: Gain Dead Power, targets: [Land Counter Beast] }
  - resolve: all
  - expect:
      B: { life: 23 }
---
name: A creature that loses its defining ability is 0/0
why: CR 613.1f and 208.5
cards:
  - name: Land Counter Beast
    cost: "{0}"
    types: [creature]
    power: "*"
    toughness: "*"
    abilities:
      - kind: static
        subject: this
        change:
          base: { power: { per: { type: land, controller: you } }, toughness: { per: { type: land, controller: you } } }
        defining: true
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
    battlefield: [3 Forest, Land Counter Beast]
  B:
    hand: [Lose Abilities]
steps:
  - { by: B, cast: Lose Abilities, targets: [Land Counter Beast] }
  - resolve: all
  - expect:
      Land Counter Beast: { zone: graveyard }
---
name: Setting power and toughness comes before older bonuses and counters
why: CR 613.4b and 613.4c
cards:
  - name: Team Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, controller: you } }, change: { power: 1, toughness: 1 } }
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
  - name: Base Zero One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { base: { power: 0, toughness: 1 } }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser, counters: { +1/+1: 1 } }, Team Bonus]
    hand: [Plus Two]
  B:
    hand: [Base Zero One]
steps:
  - { by: A, cast: Plus Two, targets: [courser] }
  - resolve: all
  - { by: B, cast: Base Zero One, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 4, toughness: 5 }
---
name: Of two effects that set power and toughness the later wins
why: CR 613.4b and 613.7
cards:
  - name: Base Zero One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { base: { power: 0, toughness: 1 } }
            until: end_of_turn
  - name: All Base Two
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature } }, change: { base: { power: 2, toughness: 2 } } }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [2 Base Zero One, All Base Two]
  B: {}
steps:
  - { by: A, cast: Base Zero One, targets: [courser] }
  - resolve: all
  - { by: A, cast: All Base Two }
  - resolve: all
  - expect:
      courser: { power: 2, toughness: 2 }
  - { by: A, cast: Base Zero One, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 0, toughness: 1 }
---
name: A switch comes after every bonus, older or newer, and two cancel
why: CR 613.4d
cards:
  - name: Switch Stats
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: modify, subject: { target: { type: creature } }, change: { switch: true }, until: end_of_turn }]
  - name: Plus Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 5, toughness: 0 }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [2 Switch Stats, Plus Power]
  B: {}
steps:
  - { by: A, cast: Switch Stats, targets: [spider] }
  - resolve: all
  - expect:
      spider: { power: 4, toughness: 2 }
  - { by: A, cast: Plus Power, targets: [spider] }
  - resolve: all
  - expect:
      spider: { power: 4, toughness: 7 }
  - { by: A, cast: Switch Stats, targets: [spider] }
  - resolve: all
  - expect:
      spider: { power: 7, toughness: 4 }
---
name: An effect keeps its members through later layers though they stop fitting
why: CR 613.6
cards:
  - name: Artifact Waker
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: artifact, not: { type: creature } } }
        change: { types: { add: [creature] }, base: { power: 2, toughness: 2 } }
players:
  A:
    battlefield: [Artifact Waker, { card: Manalith, as: manalith }, { card: Field Creeper, as: creeper }]
  B: {}
steps:
  - expect:
      manalith: { power: 2, toughness: 2, types: [Artifact, Creature] }
      creeper: { power: 2, toughness: 1 }
---
name: A bonus from a creature is gone when it loses its abilities, whichever is older
why: CR 613.1f and 613.1g
cards:
  - name: Mass Humbling
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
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
    battlefield: [Mass Humbling, Bonus Lord, { card: Centaur Courser, as: courser }]
  B: {}
steps:
  - expect:
      courser: { power: 1, toughness: 1 }
---
name: An effect that has begun to apply goes on though its ability is removed
why: CR 613.6
cards:
  - name: Mass Humbling
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
  - name: Red Lord
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { colors: { set: [red] }, power: 1, toughness: 1 }
players:
  A:
    battlefield: [Mass Humbling, Red Lord, { card: Centaur Courser, as: courser }]
  B: {}
steps:
  - expect:
      courser: { power: 2, toughness: 2, colors: [red] }
---
name: A land's type-giving ability depends on a newer effect that makes it a Mountain
why: CR 613.8a and 305.7
cards:
  - name: Swamp Tomb
    types: [land]
    abilities: [{ kind: static, subject: { class: { type: land } }, change: { subtypes: { add: [Swamp] } } }]
  - name: Mountain Moon
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: land, not: { supertype: basic } } }
        change: { subtypes: { set: [Mountain] } }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Swamp Tomb, { card: Forest, as: forest }, Mountain Moon]
    hand: [Destroy One]
  B: {}
steps:
  - expect:
      forest: { subtypes: [Forest] }
      Swamp Tomb: { subtypes: [Mountain] }
  - { by: A, cast: Destroy One, targets: [Mountain Moon] }
  - resolve: all
  - expect:
      forest: { subtypes: [Forest, Swamp] }
      Swamp Tomb: { subtypes: [Swamp] }
---
name: A land's type-giving ability never applies under an older effect that makes it a Mountain
why: CR 613.8a and 305.7
cards:
  - name: Mountain Moon
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: land, not: { supertype: basic } } }
        change: { subtypes: { set: [Mountain] } }
  - name: Swamp Tomb
    types: [land]
    abilities: [{ kind: static, subject: { class: { type: land } }, change: { subtypes: { add: [Swamp] } } }]
players:
  A:
    battlefield: [Mountain Moon, { card: Forest, as: forest }, Swamp Tomb]
  B: {}
steps:
  - expect:
      forest: { subtypes: [Forest] }
      Swamp Tomb: { subtypes: [Mountain] }
---
name: A land set to a basic type loses its own abilities and keeps granted ones
why: CR 305.7
cards:
  - name: Healing Lands
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: land } }
        change: { gain: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }] }] }
  - name: Mountain Moon
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: land, not: { supertype: basic } } }
        change: { subtypes: { set: [Mountain] } }
  - name: Colorless Gain
    cost: "{C}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [Healing Lands, Reliquary Tower, Mountain Moon]
    hand: [Colorless Gain, Shock]
  B: {}
steps:
  - refuse: { by: A, cast: Colorless Gain }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, activate: Reliquary Tower, ability: 2 }
  - resolve: all
  - expect:
      A: { life: 21 }
      B: { life: 18 }
---
name: An enchantment that humbles creatures, animated by an older one, is 1/1
why: CR 613.6 and 613.7
cards:
  - name: Enchantment Waker
    cost: "{4}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: enchantment, not: { subtype: Aura }, except_this: true } }
        change:
          types: { add: [creature] }
          base: { power: { of: mana_value, subject: each }, toughness: { of: mana_value, subject: each } }
  - name: Costly Humbling
    cost: "{5}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
players:
  A:
    battlefield: [Enchantment Waker, Costly Humbling, { card: Rustwing Falcon, as: falcon }]
  B: {}
steps:
  - expect:
      Costly Humbling: { power: 1, toughness: 1, types: [Enchantment, Creature] }
      falcon: { power: 1, toughness: 1, lacks: [flying] }
      Enchantment Waker: { types: [Enchantment] }
---
name: An enchantment that humbles creatures, animated by a newer one, has its mana value as its size
why: CR 613.6 and 613.7
cards:
  - name: Costly Humbling
    cost: "{5}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
  - name: Enchantment Waker
    cost: "{4}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: enchantment, not: { subtype: Aura }, except_this: true } }
        change:
          types: { add: [creature] }
          base: { power: { of: mana_value, subject: each }, toughness: { of: mana_value, subject: each } }
players:
  A:
    battlefield: [Costly Humbling, Enchantment Waker, { card: Rustwing Falcon, as: falcon }]
  B: {}
steps:
  - expect:
      Costly Humbling: { power: 5, toughness: 5, types: [Enchantment, Creature] }
      falcon: { power: 1, toughness: 1, lacks: [flying] }
---
name: With a humbling enchantment between two animators, each size goes by timestamp
why: CR 613.6 and 613.7
cards:
  - name: Enchantment Waker
    cost: "{4}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: enchantment, not: { subtype: Aura }, except_this: true } }
        change:
          types: { add: [creature] }
          base: { power: { of: mana_value, subject: each }, toughness: { of: mana_value, subject: each } }
  - name: Costly Humbling
    cost: "{5}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
players:
  A:
    battlefield: [{ card: Enchantment Waker, as: older }, Costly Humbling, { card: Enchantment Waker, as: newer }]
  B: {}
steps:
  - expect:
      older: { power: 4, toughness: 4 }
      Costly Humbling: { power: 5, toughness: 5 }
      newer: { power: 1, toughness: 1 }
---
name: An older effect waits for a newer one that changes what it applies to
why: CR 613.8a and 613.8b
cards:
  - name: Artifact Waker
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: artifact, not: { type: creature } } }
        change: { types: { add: [creature] }, base: { power: 2, toughness: 2 } }
  - name: Artifact Lands
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: land } }, change: { types: { add: [artifact] } } }]
players:
  A:
    battlefield: [Artifact Waker, { card: Forest, as: forest }, Artifact Lands]
  B: {}
steps:
  - expect:
      forest: { power: 2, toughness: 2, types: [Artifact, Creature, Land] }
---
name: A chain of dependencies is followed against its timestamps
why: CR 613.8b and 613.8c
cards:
  - name: Elves Are Goblins
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, subtype: Elf } }, change: { subtypes: { add: [Goblin] } } }
  - name: Zombies Are Elves
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, subtype: Zombie } }, change: { subtypes: { add: [Elf] } } }
  - name: Spiders Are Zombies
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, subtype: Spider } }
        change: { subtypes: { add: [Zombie] } }
players:
  A:
    battlefield:
      - Elves Are Goblins
      - Zombies Are Elves
      - Spiders Are Zombies
      - { card: Giant Spider, as: spider }
      - { card: Walking Corpse, as: corpse }
  B: {}
steps:
  - expect:
      spider: { subtypes: [Spider, Zombie, Elf, Goblin] }
---
name: An effect does not wait for one that would change nothing yet
why: CR 613.8a and 613.8c
cards:
  - name: Elves Are Goblins
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, subtype: Elf } }, change: { subtypes: { add: [Goblin] } } }
  - name: Zombies Are Elves
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, subtype: Zombie } }, change: { subtypes: { add: [Elf] } } }
  - name: Spiders Are Zombies
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, subtype: Spider } }
        change: { subtypes: { add: [Zombie] } }
players:
  A:
    battlefield: [Elves Are Goblins, Zombies Are Elves, Spiders Are Zombies, { card: Giant Spider, as: spider }]
  B: {}
steps:
  - expect:
      spider: { subtypes: [Spider, Zombie, Elf] }
---
name: A dependency loop is applied in timestamp order
why: CR 613.8b
cards:
  - name: Black Is Green
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, color: black } }, change: { colors: { set: [green] } } }
  - name: Green Is Black
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, color: green } }, change: { colors: { set: [black] } } }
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
    battlefield:
      - Black Is Green
      - Green Is Black
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
    hand: [Blink One]
  B: {}
steps:
  - expect:
      corpse: { colors: [black] }
      courser: { colors: [black] }
  - { by: A, cast: Blink One, targets: [Black Is Green] }
  - resolve: all
  - expect:
      corpse: { colors: [green] }
      courser: { colors: [green] }
---
name: Dependency is a matter of the board, and not of the wording
why: CR 613.8a
cards:
  - name: Green Is Black
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, color: green } }, change: { colors: { set: [black] } } }
  - name: Black Is Green
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, color: black } }, change: { colors: { set: [green] } } }
players:
  A:
    battlefield: [Green Is Black, Black Is Green, { card: Walking Corpse, as: corpse }]
  B: {}
steps:
  - expect:
      corpse: { colors: [black] }
---
name: An ability given to fliers depends on a newer effect that gives or takes flying
why: CR 613.8a
cards:
  - name: Watchful Fliers
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, keyword: flying } }, change: { gain: [vigilance] } }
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
    battlefield: [Watchful Fliers, { card: Walking Corpse, as: corpse }, { card: Rustwing Falcon, as: falcon }]
    hand: [Grant Flying, Lose Flying]
  B: {}
steps:
  - { by: A, cast: Grant Flying, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Lose Flying, targets: [falcon] }
  - resolve: all
  - expect:
      corpse: { has: [vigilance] }
      falcon: { lacks: [vigilance] }
---
name: A creature's grant to others depends on a newer effect that removes it
why: CR 613.8a
cards:
  - name: Flight Lord
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: { class: { type: creature, controller: you } }, change: { gain: [flying] } }]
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
    battlefield: [Flight Lord, { card: Walking Corpse, as: corpse }]
  B:
    hand: [Lose Abilities]
steps:
  - { by: B, cast: Lose Abilities, targets: [Flight Lord] }
  - resolve: all
  - expect:
      corpse: { lacks: [flying] }
---
name: Two creatures that would strip each other are settled by timestamp
why: CR 613.8b
cards:
  - name: Silencing Bird
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - flying
      - { kind: static, subject: { class: { type: creature, except_this: true } }, change: { lose: all_abilities } }
players:
  A:
    battlefield: [{ card: Silencing Bird, as: older }, { card: Silencing Bird, as: newer }]
  B: {}
steps:
  - expect:
      older: { has: [flying] }
      newer: { lacks: [flying] }
---
name: A granted static ability works for the controller of the permanent that has it
why: CR 613.7a and 109.5
cards:
  - name: Leader Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: static
        subject: attached
        change:
          gain:
            - kind: static
              subject: { class: { type: creature, controller: you, except_this: true } }
              change: { power: 1, toughness: 1, gain: [vigilance] }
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
    battlefield: [{ card: Onakke Ogre, as: ogre }]
    hand: [Leader Aura, Lose Abilities]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Leader Aura, targets: [corpse] }
  - resolve: all
  - expect:
      courser: { power: 4, toughness: 4, has: [vigilance] }
      corpse: { power: 2, toughness: 2 }
      ogre: { power: 4, toughness: 2 }
  - { by: A, cast: Lose Abilities, targets: [corpse] }
  - resolve: all
  - expect:
      courser: { power: 3, toughness: 3, lacks: [vigilance] }
---
name: A granted static ability has the timestamp of the grant
why: CR 613.7a
cards:
  - name: Base Zero One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { base: { power: 0, toughness: 1 } }
            until: end_of_turn
  - name: Grant Base Five
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [{ kind: static, subject: this, change: { base: { power: 5, toughness: 5 } } }] }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Base Zero One, Grant Base Five]
  B: {}
steps:
  - { by: A, cast: Base Zero One, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Grant Base Five, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 5, toughness: 5 }
---
name: A static ability that is granted, lost and granted again applies once
why: CR 613.1f and 113.2c
cards:
  - name: Bonus Teacher
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [{ kind: static, subject: this, change: { power: 1, toughness: 1 } }] }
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
    battlefield: [Bonus Teacher, { card: Walking Corpse, as: corpse }]
    hand: [Lose Abilities]
  B: {}
steps:
  - { by: A, activate: Bonus Teacher, targets: [corpse] }
  - resolve: all
  - { by: A, activate: Bonus Teacher, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
  - { by: A, cast: Lose Abilities, targets: [corpse] }
  - resolve: all
  - { by: A, activate: Bonus Teacher, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
---
name: A static ability gained by copying applies, and one lost by copying does not
why: CR 613.1a and 707.2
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
      - Bonus Lord
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
    hand: [2 Become Copy]
  B: {}
steps:
  - { by: A, cast: Become Copy, targets: [corpse, Bonus Lord] }
  - resolve: all
  - expect:
      courser: { power: 5, toughness: 5 }
  - { by: A, cast: Become Copy, targets: [Bonus Lord, ogre] }
  - resolve: all
  - expect:
      courser: { power: 4, toughness: 4 }
---
name: A creature that copies its like has that static ability once
why: CR 707.2a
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
      - { card: Bonus Lord, as: first }
      - { card: Bonus Lord, as: second }
      - { card: Centaur Courser, as: courser }
    hand: [Become Copy]
  B: {}
steps:
  - { by: A, cast: Become Copy, targets: [first, second] }
  - resolve: all
  - expect:
      courser: { power: 5, toughness: 5 }
---
name: A static ability can work from the graveyard
why: CR 113.6b and 611.3b
cards:
  - name: Buried Wings
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { gain: [flying] }
        zone: graveyard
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
    battlefield: [Buried Wings, { card: Walking Corpse, as: corpse }]
    hand: [Destroy One, Exile Card]
  B: {}
steps:
  - expect:
      corpse: { lacks: [flying] }
  - { by: A, cast: Destroy One, targets: [Buried Wings] }
  - resolve: all
  - expect:
      corpse: { has: [flying] }
  - { by: A, cast: Exile Card, targets: [Buried Wings] }
  - resolve: all
  - expect:
      corpse: { lacks: [flying] }
---
name: Permanents that enter together take timestamps with the active player's first
why: CR 613.7m
cards:
  - name: All Base Two
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature } }, change: { base: { power: 2, toughness: 2 } } }]
  - name: All Base Four
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature } }, change: { base: { power: 4, toughness: 4 } } }]
  - name: Return Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { target: { type: permanent, zone: graveyard }, count: 2 }
            to: battlefield
            enters: { controller: owner }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    graveyard: [All Base Two]
    hand: [Return Two]
  B:
    graveyard: [All Base Four]
steps:
  - { by: A, cast: Return Two, targets: [All Base Four, All Base Two] }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
---
name: Simultaneous timestamps start with the active player, whichever seat that is
why: CR 613.7m
cards:
  - name: All Base Two
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature } }, change: { base: { power: 2, toughness: 2 } } }]
  - name: All Base Four
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: { type: creature } }, change: { base: { power: 4, toughness: 4 } } }]
  - name: Return Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { target: { type: permanent, zone: graveyard }, count: 2 }
            to: battlefield
            enters: { controller: owner }
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    graveyard: [All Base Two]
  B:
    graveyard: [All Base Four]
    hand: [Return Two]
steps:
  - { by: B, cast: Return Two, targets: [All Base Two, All Base Four] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: An effect that says what a permanent is applies as it enters
why: CR 611.2e
cards:
  - name: Zombies Enter Tapped
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature, subtype: Zombie } }, to: battlefield }
        enters: { tapped: true }
  - name: Return as Zombie
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { target: { type: creature, zone: graveyard } }
            to: battlefield
            enters: { change: { subtypes: { add: [Zombie] } } }
players:
  A:
    battlefield: [Zombies Enter Tapped]
    graveyard: [{ card: Giant Spider, as: spider }]
    hand: [Return as Zombie]
  B: {}
steps:
  - { by: A, cast: Return as Zombie, targets: [spider] }
  - resolve: all
  - expect:
      spider: { tapped: true, subtypes: [Spider, Zombie] }
---
name: A face-down permanent has only what the effect lists, under later layers
why: CR 613.2b and 708.2
cards:
  - name: Team Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, controller: you } }, change: { power: 1, toughness: 1 } }
  - name: Top Face Down
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { top: 1 }
            to: battlefield
            enters: { face_down: { types: [creature], power: 2, toughness: 2 } }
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
    battlefield: [Team Bonus]
    library: [{ card: Pelakka Wurm, as: hidden }]
    hand: [Top Face Down, Blink One]
  B: {}
steps:
  - { by: A, cast: Top Face Down }
  - resolve: all
  - expect:
      hidden: { power: 3, toughness: 3, colors: [], subtypes: [], lacks: [trample] }
      A: { life: 20 }
  - { by: A, cast: Blink One, targets: [hidden] }
  - resolve: all
  - expect:
      hidden: { power: 8, toughness: 8 }
      A: { life: 27 }
