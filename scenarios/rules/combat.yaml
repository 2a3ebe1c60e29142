name: Attackers tap, and unblocked ones deal their damage together
why: CR 508.1f, 510.1b and 510.2
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
  B: {}
steps:
  - { by: A, attack: { corpse: B, courser: B } }
  - expect:
      corpse: { tapped: true }
  - advance: combat_damage
  - expect:
      B: { life: 15 }
---
name: A tapped or newly arrived creature cannot attack, nor can a noncreature
why: CR 508.1a and 506.3
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse, tapped: true }
      - { card: Centaur Courser, as: courser, sick: true }
      - { card: Manalith, as: manalith }
      - { card: Onakke Ogre, as: ogre }
  B: {}
steps:
  - refuse: { by: A, attack: { corpse: B } }
  - refuse: { by: A, attack: { courser: B } }
  - refuse: { by: A, attack: { manalith: B } }
  - { by: A, attack: { ogre: B } }
---
name: Only an opponent or an opponent's planeswalker can be attacked
why: CR 506.2 and 506.3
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
    battlefield: [{ card: Walking Corpse, as: corpse }, Plain Walker]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - refuse: { by: A, attack: { corpse: A } }
  - refuse: { by: A, attack: { corpse: Plain Walker } }
  - refuse: { by: A, attack: { corpse: courser } }
  - { by: A, attack: { corpse: B } }
---
name: A newly arrived creature can block and a tapped one cannot
why: CR 509.1a
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse, tapped: true }, { card: Giant Spider, as: spider, sick: true }]
steps:
  - { by: A, attack: { courser: B } }
  - refuse: { by: B, block: { corpse: courser } }
  - { by: B, block: { spider: courser } }
  - advance: end_combat
  - expect:
      B: { life: 20 }
      spider: { damage: 3, tapped: false }
      courser: { damage: 2 }
---
name: A restriction beats a requirement to attack
why: CR 508.1c and 508.1d
cards:
  - name: Eager Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_attack }] } }]
  - name: Forbid Attack
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: cant_attack }] }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Eager Bear, as: free }, { card: Eager Bear, as: held }, { card: Eager Bear, tapped: true }]
  B:
    hand: [Forbid Attack]
steps:
  - { by: B, cast: Forbid Attack, targets: [held] }
  - resolve: all
  - refuse: { by: A, attack: {} }
  - refuse: { by: A, attack: { free: B, held: B } }
  - { by: A, attack: { free: B } }
---
name: A restriction that comes after the declaration removes nothing from combat
why: CR 506.4a and 506.4b
cards:
  - name: Forbid Attack
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: cant_attack }] }
            until: end_of_turn
  - name: Untap One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: untap, subject: { target: { type: permanent } } }] }]
  - name: Tap One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: tap, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Tap One]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Forbid Attack, Untap One]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, cast: Forbid Attack, targets: [courser] }
  - resolve: all
  - { by: B, cast: Untap One, targets: [courser] }
  - resolve: all
  - { by: B, block: { spider: courser } }
  - { by: A, cast: Tap One, targets: [spider] }
  - resolve: all
  - advance: end_combat
  - expect:
      spider: { damage: 3 }
      courser: { damage: 2 }
---
name: A creature may be unable to block only some attackers
why: CR 509.1b
cards:
  - name: High Flier
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - flying
      - kind: static
        subject: this
        change: { rules: [{ rule: cant_block, attackers: { type: creature, not: { keyword: flying } } }] }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Rustwing Falcon, as: falcon }]
  B:
    battlefield: [High Flier]
steps:
  - { by: A, attack: { courser: B, falcon: B } }
  - refuse: { by: B, block: { High Flier: courser } }
  - { by: B, block: { High Flier: falcon } }
---
name: Evasion abilities add up
why: CR 509.1b
cards:
  - name: Skulking Bird
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - flying
      - kind: static
        subject: this
        change: { rules: [{ rule: cant_be_blocked, by: { type: creature, power: { min: 2 } } }] }
players:
  A:
    battlefield: [Skulking Bird]
  B:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Llanowar Elves, as: elves }
      - { card: Rustwing Falcon, as: falcon }
steps:
  - { by: A, attack: { Skulking Bird: B } }
  - refuse: { by: B, block: { spider: Skulking Bird } }
  - refuse: { by: B, block: { elves: Skulking Bird } }
  - { by: B, block: { falcon: Skulking Bird } }
---
name: Evasion gained after the block changes nothing
why: CR 509.1b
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
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Grant Flying]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, block: { wall: courser } }
  - { by: A, cast: Grant Flying, targets: [courser] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 20 }
      wall: { damage: 3 }
---
name: A creature that needs two blockers and allows one cannot be blocked
why: CR 509.1b
cards:
  - name: Lone Brute
    cost: "{0}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [menace, { kind: static, subject: this, change: { rules: [{ rule: blocker_count, max: 1 }] } }]
players:
  A:
    battlefield: [Lone Brute]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, attack: { Lone Brute: B } }
  - refuse: { by: B, block: { corpse: Lone Brute } }
  - refuse: { by: B, block: { corpse: Lone Brute, spider: Lone Brute } }
  - { by: B, block: {} }
---
name: A creature blocks one attacker unless it may block more, and then divides its damage
why: CR 509.1a and 510.1d
cards:
  - name: Wide Guard
    cost: "{0}"
    types: [creature]
    power: 4
    toughness: 9
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: extra_blocks, count: 1 }] } }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
  B:
    battlefield: [Wide Guard, { card: Giant Spider, as: spider }]
steps:
  - { by: A, attack: { corpse: B, courser: B, ogre: B } }
  - refuse: { by: B, block: { spider: [corpse, courser] } }
  - refuse: { by: B, block: { Wide Guard: [corpse, courser, ogre] } }
  - { by: B, block: { Wide Guard: [corpse, courser] } }
  - advance: combat_damage
  - { by: B, assign: { Wide Guard: { corpse: 1, courser: 3 } } }
  - expect:
      corpse: { damage: 1 }
      courser: { zone: graveyard }
      Wide Guard: { damage: 5 }
      B: { life: 16 }
---
name: A creature may be able to block any number
why: CR 509.1a
cards:
  - name: Endless Wall
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 20
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: extra_blocks, count: any }] } }]
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
  B:
    battlefield: [Endless Wall]
steps:
  - { by: A, attack: { corpse: B, courser: B, ogre: B } }
  - { by: B, block: { Endless Wall: [corpse, courser, ogre] } }
  - advance: end_combat
  - expect:
      B: { life: 20 }
      Endless Wall: { damage: 9 }
---
name: A creature that must block has to block something that it can
why: CR 509.1c
cards:
  - name: Dutiful Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_block }] } }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Rustwing Falcon, as: falcon }]
  B:
    battlefield: [Dutiful Bear]
steps:
  - { by: A, attack: { courser: B, falcon: B } }
  - refuse: { by: B, block: {} }
  - { by: B, block: { Dutiful Bear: courser } }
---
name: A creature that must block need not when it cannot
why: CR 509.1c
cards:
  - name: Dutiful Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_block }] } }]
players:
  A:
    battlefield: [{ card: Rustwing Falcon, as: falcon }]
  B:
    battlefield: [Dutiful Bear]
steps:
  - { by: A, attack: { falcon: B } }
  - { by: B, block: {} }
  - advance: end_combat
  - expect:
      B: { life: 19 }
---
name: A creature that must block brings a second along to block menace
why: CR 509.1c
cards:
  - name: Dutiful Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_block }] } }]
players:
  A:
    battlefield: [{ card: Boggart Brute, as: brute }]
  B:
    battlefield: [Dutiful Bear, { card: Giant Spider, as: spider }]
steps:
  - { by: A, attack: { brute: B } }
  - refuse: { by: B, block: {} }
  - refuse: { by: B, block: { Dutiful Bear: brute } }
  - { by: B, block: { Dutiful Bear: brute, spider: brute } }
---
name: '"Must be blocked" is met by one blocker'
why: CR 509.1c
cards:
  - name: Taunting Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_be_blocked, by: any }] } }]
players:
  A:
    battlefield: [Taunting Bear, { card: Centaur Courser, as: courser }]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { Taunting Bear: B, courser: B } }
  - refuse: { by: B, block: { spider: courser, wall: courser } }
  - { by: B, block: { spider: courser, wall: Taunting Bear } }
---
name: Two attackers that must be blocked share the blockers
why: CR 509.1c
cards:
  - name: Taunting Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_be_blocked, by: any }] } }]
players:
  A:
    battlefield: [{ card: Taunting Bear, as: first }, { card: Taunting Bear, as: second }]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { first: B, second: B } }
  - refuse: { by: B, block: { spider: first, wall: first } }
  - { by: B, block: { spider: second, wall: first } }
---
name: Every creature able to block a lure must, and two lures leave a choice
why: CR 509.1c
cards:
  - name: Luring Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_be_blocked, by: all }] } }]
players:
  A:
    battlefield:
      - { card: Luring Bear, as: first }
      - { card: Luring Bear, as: second }
      - { card: Centaur Courser, as: courser }
  B:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Wall of Mist, as: wall }
      - { card: Walking Corpse, as: corpse, tapped: true }
steps:
  - { by: A, attack: { first: B, second: B, courser: B } }
  - refuse: { by: B, block: { spider: first } }
  - refuse: { by: B, block: { spider: first, wall: courser } }
  - { by: B, block: { spider: first, wall: second } }
---
name: The block that meets the most requirements is the only legal one
why: CR 509.1c
cards:
  - name: Luring Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: must_be_blocked, by: all }] } }]
  - name: Add Lure
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: must_be_blocked, by: all }] }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Luring Bear, as: double }, { card: Luring Bear, as: single }]
    hand: [Add Lure]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Add Lure, targets: [double] }
  - resolve: all
  - { by: A, attack: { double: B, single: B } }
  - refuse: { by: B, block: { spider: single } }
  - { by: B, block: { spider: double } }
---
name: Damage is divided freely among blockers, and all of it must be assigned
why: CR 510.1c
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
  B:
    battlefield:
      - { card: Giant Spider, as: spider }
      - { card: Wall of Mist, as: wall }
      - { card: Walking Corpse, as: corpse }
steps:
  - { by: A, attack: { ogre: B } }
  - { by: B, block: { spider: ogre, wall: ogre, corpse: ogre } }
  - advance: combat_damage
  - refuse: { by: A, assign: { ogre: { spider: 1, wall: 1 } } }
  - refuse: { by: A, assign: { ogre: { spider: 3, B: 1 } } }
  - { by: A, assign: { ogre: { wall: 3, corpse: 1 } } }
  - expect:
      spider: { damage: 0 }
      wall: { damage: 3 }
      corpse: { damage: 1 }
      ogre: { zone: graveyard }
---
name: An attacker stays blocked when its blocker is gone
why: CR 509.1h and 510.1c
cards:
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Destroy One]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, block: { corpse: courser } }
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 20 }
---
name: A creature with no power, or less, assigns no damage
why: CR 510.1a
cards:
  - name: Minus Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: -5, toughness: 0 }
            until: end_of_turn
players:
  A:
    battlefield: [Child of Night]
  B:
    hand: [Minus Power]
steps:
  - { by: A, attack: { Child of Night: B } }
  - { by: B, cast: Minus Power, targets: [Child of Night] }
  - resolve: all
  - advance: end_combat
  - expect:
      A: { life: 20 }
      B: { life: 20 }
---
name: A creature can assign damage by its toughness, which leaves its power alone
why: CR 510.1a and 613.11
cards:
  - name: Stout Treefolk
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 5
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: assigns_toughness }] } }]
players:
  A:
    battlefield: [Stout Treefolk]
  B: {}
steps:
  - { by: A, attack: { Stout Treefolk: B } }
  - advance: end_combat
  - expect:
      B: { life: 15 }
      Stout Treefolk: { power: 1, toughness: 5 }
---
name: An attacker whose controller changes leaves combat, and does not come back
why: CR 506.4
cards:
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Steal for a Turn]
  B:
    hand: [Steal for a Turn]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, cast: Steal for a Turn, targets: [courser] }
  - resolve: all
  - { by: A, cast: Steal for a Turn, targets: [courser] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 20 }
---
name: An attacker that changes control and back within one spell has left combat
why: CR 506.4
cards:
  - name: Lend and Take
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { controller: { target: opponent, as: borrower } }
            until: end_of_turn
          - { do: modify, subject: { ref: target }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Lend and Take]
  B: {}
steps:
  - { by: A, attack: { courser: B } }
  - { by: A, cast: Lend and Take, targets: [B, courser] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 20 }
---
name: A blocker that stops being a creature leaves combat
why: CR 506.4 and 510.1c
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
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Become Land, Animate One]
  B:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, block: { ogre: courser } }
  - { by: A, cast: Become Land, targets: [ogre] }
  - resolve: all
  - { by: A, cast: Animate One, targets: [ogre] }
  - resolve: all
  - advance: end_combat
  - expect:
      courser: { damage: 0 }
      ogre: { damage: 0 }
      B: { life: 20 }
---
name: An attacker that leaves and returns is out of combat
why: CR 506.4 and 400.7
cards:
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
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Blink One]
  B:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, block: { ogre: courser } }
  - { by: A, cast: Blink One, targets: [courser] }
  - resolve: all
  - advance: end_combat
  - expect:
      courser: { damage: 0, tapped: false }
      ogre: { damage: 0 }
---
name: Creatures are attacking through the end of combat step and no longer
why: CR 511.3
cards:
  - name: Count Attackers
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { per: { type: creature, attacking: true } } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [2 Count Attackers]
  B: {}
steps:
  - { by: A, attack: { courser: B } }
  - advance: end_combat
  - { by: A, cast: Count Attackers }
  - resolve: all
  - expect:
      A: { life: 21 }
  - advance: main2
  - { by: A, cast: Count Attackers }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Combat damage to a planeswalker removes loyalty, and its controller may block for it
why: CR 306.8 and 509.1a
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
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
  B:
    battlefield: [Plain Walker, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { courser: Plain Walker, corpse: Plain Walker } }
  - { by: B, block: { wall: corpse } }
  - advance: end_combat
  - expect:
      Plain Walker: { counters: { loyalty: 1 } }
      B: { life: 20 }
---
name: An attacker whose planeswalker is gone can be blocked, and unblocked deals no damage
why: CR 506.4c and 702.19f
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }, { card: Walking Corpse, as: corpse }]
    hand: [Bounce One]
  B:
    battlefield: [Plain Walker, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { dreadmaw: Plain Walker, corpse: Plain Walker } }
  - { by: A, cast: Bounce One, targets: [Plain Walker] }
  - resolve: all
  - { by: B, block: { wall: corpse } }
  - advance: end_combat
  - expect:
      B: { life: 20 }
      wall: { damage: 2 }
---
name: A planeswalker whose controller changes is no longer attacked
why: CR 506.4
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
  B:
    battlefield: [Plain Walker]
  C:
    hand: [Steal for a Turn]
steps:
  - { by: A, attack: { courser: Plain Walker } }
  - { by: C, cast: Steal for a Turn, targets: [Plain Walker] }
  - resolve: all
  - advance: end_combat
  - expect:
      Plain Walker: { counters: { loyalty: 4 } }
      B: { life: 20 }
      C: { life: 20 }
---
name: Several opponents can be attacked, and each blocks only their own attackers
why: CR 802.3, 802.4 and 802.4a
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
    battlefield:
      - { card: Centaur Courser, as: courser }
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
  C:
    battlefield: [{ card: Giant Spider, as: spider }, Plain Walker]
steps:
  - { by: A, attack: { courser: B, corpse: C, ogre: Plain Walker } }
  - refuse: { by: B, block: { wall: corpse } }
  - { by: B, block: {} }
  - refuse: { by: C, block: { spider: courser } }
  - { by: C, block: { spider: corpse } }
  - advance: end_combat
  - expect:
      B: { life: 17 }
      C: { life: 20 }
      Plain Walker: { zone: graveyard }
---
name: The defending player is the one that this creature attacks
why: CR 508.5 and 802.2a
cards:
  - name: Draining Raider
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: attack, subject: this }
        effects: [{ do: lose_life, who: defending_player, amount: 2 }]
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Draining Raider, { card: Wall of Mist, as: wall }, { card: Walking Corpse, as: corpse }]
  B:
    hand: [Destroy One]
  C:
    battlefield: [Plain Walker]
steps:
  - { by: A, attack: { corpse: B, Draining Raider: Plain Walker } }
  - { by: B, cast: Destroy One, targets: [Draining Raider] }
  - resolve: all
  - expect:
      B: { life: 20 }
      C: { life: 18 }
---
name: A creature that enters attacking did not attack, and its controller picks its defender
why: CR 508.4 and 508.3a
cards:
  - name: Raid Leader
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: attack, subject: this }
        effects:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            enters: { tapped: true, attacking: true }
  - name: Attack Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: attack, subject: { class: { type: creature, controller: you } } }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A:
    battlefield: [Raid Leader, Attack Watcher]
  B: {}
  C: {}
steps:
  - { by: A, attack: { Raid Leader: B } }
  - resolve: all
  - { by: A, answer: [C] }
  - advance: end_combat
  - expect:
      A: { life: 21 }
      B: { life: 20 }
      C: { life: 19 }
---
name: A creature cannot enter attacking for a player who is not attacking
why: CR 506.3b
cards:
  - name: Attacking Soldier
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            enters: { attacking: true }
  - name: Count Attackers
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { per: { type: creature, attacking: true } } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Count Attackers]
  B:
    hand: [Attacking Soldier]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, cast: Attacking Soldier }
  - resolve: all
  - { by: A, cast: Count Attackers }
  - resolve: all
  - advance: end_combat
  - expect:
      A: { life: 21 }
      B: { life: 17 }
---
name: A creature that enters attacking after blocks is unblocked
why: CR 508.4d
cards:
  - name: Attacking Soldier
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            enters: { attacking: true }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Attacking Soldier]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, attack: { courser: B } }
  - { by: B, block: { wall: courser } }
  - { by: A, cast: Attacking Soldier }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 19 }
---
name: '"Becomes blocked" triggers once, and "by a creature" once for each'
why: CR 509.3c and 509.3d
cards:
  - name: Bristling Bear
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 9
    abilities:
      - { kind: triggered, when: { event: blocked, subject: this }, effects: [{ do: gain_life, amount: 10 }] }
      - kind: triggered
        when: { event: blocked, subject: this, source: { class: { type: creature } } }
        effects: [{ do: damage, amount: 1, subject: event_source }]
players:
  A:
    battlefield: [Bristling Bear]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { Bristling Bear: B } }
  - { by: B, block: { spider: Bristling Bear, wall: Bristling Bear } }
  - expect:
      stack: 3
  - resolve: all
  - expect:
      A: { life: 30 }
      spider: { damage: 1 }
      wall: { damage: 1 }
---
name: '"Blocks" triggers once, and "blocks a creature" once for each'
why: CR 509.3a and 509.3b
cards:
  - name: Watchful Guard
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 9
    abilities:
      - { kind: static, subject: this, change: { rules: [{ rule: extra_blocks, count: 1 }] } }
      - { kind: triggered, when: { event: block, subject: this }, effects: [{ do: gain_life, amount: 10 }] }
      - kind: triggered
        when: { event: block, subject: this, source: { class: { type: creature } } }
        effects: [{ do: damage, amount: 1, subject: event_source }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
  B:
    battlefield: [Watchful Guard]
steps:
  - { by: A, attack: { corpse: B, courser: B } }
  - { by: B, block: { Watchful Guard: [corpse, courser] } }
  - expect:
      stack: 3
  - resolve: all
  - expect:
      B: { life: 30 }
      corpse: { damage: 1 }
      courser: { damage: 1 }
---
name: '"Attacks you" triggers for each creature that attacks that player'
why: CR 508.3a
cards:
  - name: Attack Punisher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: attack, source: you }
        effects: [{ do: lose_life, who: event_player, amount: 1 }]
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
      - { card: Giant Spider, as: spider }
  B:
    battlefield: [Attack Punisher, Plain Walker]
  C: {}
steps:
  - { by: A, attack: { corpse: B, courser: B, ogre: C, spider: Plain Walker } }
  - resolve: all
  - expect:
      A: { life: 18 }
---
name: Damage from two blockers at once is dealt to the attacker once
why: CR 510.2 and 603.2c
cards:
  - name: Enraged Bear
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 9
    abilities:
      - kind: triggered
        when: { event: damage, subject: this }
        effects: [{ do: gain_life, amount: { of: event } }, { do: draw, amount: 1 }]
players:
  A:
    battlefield: [Enraged Bear]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, attack: { Enraged Bear: B } }
  - { by: B, block: { corpse: Enraged Bear, courser: Enraged Bear } }
  - advance: combat_damage
  - expect:
      stack: 1
  - resolve: all
  - expect:
      A: { life: 25, hand: 1 }
---
name: Each creature that deals combat damage to a player triggers apart
why: CR 603.2c and 510.3a
cards:
  - name: Raid Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when:
          event: damage
          subject: { class: player }
          source: { class: { type: creature, controller: you } }
          combat: true
        effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: event_source }]
players:
  A:
    battlefield:
      - Raid Watcher
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { corpse: B, courser: B, ogre: B } }
  - { by: B, block: { wall: ogre } }
  - advance: end_combat
  - expect:
      corpse: { power: 3, toughness: 3 }
      courser: { power: 4, toughness: 4 }
      ogre: { power: 4, toughness: 2 }
---
name: A first striker kills before it is hit
why: CR 510.4 and 702.7b
cards:
  - { name: Quick Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [first strike] }
players:
  A:
    battlefield: [Quick Bear]
  B:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
steps:
  - { by: A, attack: { Quick Bear: B } }
  - { by: B, block: { ogre: Quick Bear } }
  - advance: first_strike_damage
  - expect:
      ogre: { zone: graveyard }
  - advance: end_combat
  - expect:
      Quick Bear: { zone: battlefield, damage: 0 }
---
name: A first striker deals no second damage, even if it loses the ability
why: CR 702.7c
cards:
  - { name: Quick Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [first strike] }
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
    battlefield: [Quick Bear, { card: Centaur Courser, as: courser }]
  B:
    hand: [Lose Abilities]
steps:
  - { by: A, attack: { Quick Bear: B, courser: B } }
  - advance: first_strike_damage
  - expect:
      B: { life: 18 }
  - { by: B, cast: Lose Abilities, targets: [Quick Bear] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 15 }
---
name: A creature that gains first strike after the first step still deals its damage
why: CR 702.7c
cards:
  - { name: Quick Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [first strike] }
  - name: Grant First Strike
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [first strike] }
            until: end_of_turn
players:
  A:
    battlefield: [Quick Bear, { card: Centaur Courser, as: courser }]
    hand: [Grant First Strike]
  B: {}
steps:
  - { by: A, attack: { Quick Bear: B, courser: B } }
  - advance: first_strike_damage
  - { by: A, cast: Grant First Strike, targets: [courser] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 15 }
---
name: A double striker deals damage in both steps
why: CR 702.4b
cards:
  - { name: Double Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [double strike] }
players:
  A:
    battlefield: [Double Bear]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, attack: { Double Bear: B } }
  - { by: B, block: { courser: Double Bear } }
  - advance: first_strike_damage
  - expect:
      courser: { damage: 2 }
  - advance: end_combat
  - expect:
      courser: { zone: graveyard }
      Double Bear: { zone: graveyard }
---
name: Losing double strike stops the second damage, and gaining it allows one
why: CR 702.4c and 702.4d
cards:
  - { name: Double Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [double strike] }
  - { name: Quick Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [first strike] }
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
  - name: Grant Double Strike
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [double strike] }
            until: end_of_turn
players:
  A:
    battlefield: [Double Bear, Quick Bear]
    hand: [Grant Double Strike]
  B:
    hand: [Lose Abilities]
  C: {}
steps:
  - { by: A, attack: { Double Bear: B, Quick Bear: C } }
  - advance: first_strike_damage
  - { by: B, cast: Lose Abilities, targets: [Double Bear] }
  - resolve: all
  - { by: A, cast: Grant Double Strike, targets: [Quick Bear] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 18 }
      C: { life: 16 }
---
name: A double striker that kills its blocker does not reach the player
why: CR 510.1c
cards:
  - { name: Double Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [double strike] }
players:
  A:
    battlefield: [Double Bear]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, attack: { Double Bear: B } }
  - { by: B, block: { corpse: Double Bear } }
  - advance: end_combat
  - expect:
      B: { life: 20 }
      corpse: { zone: graveyard }
---
name: A first-striking blocker makes a first damage step too
why: CR 510.4
cards:
  - { name: Quick Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [first strike] }
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }, { card: Centaur Courser, as: courser }]
  B:
    battlefield: [Quick Bear]
steps:
  - { by: A, attack: { ogre: B, courser: B } }
  - { by: B, block: { Quick Bear: ogre } }
  - advance: first_strike_damage
  - expect:
      ogre: { zone: graveyard }
      B: { life: 20 }
  - advance: end_combat
  - expect:
      B: { life: 17 }
