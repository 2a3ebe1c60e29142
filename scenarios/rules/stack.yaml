name: The last spell cast is the first to resolve
why: CR 117.4
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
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
    hand: [Deal Two]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Plus Two]
steps:
  - { by: A, cast: Deal Two, targets: [corpse] }
  - { by: B, cast: Plus Two, targets: [corpse] }
  - expect:
      stack: 2
  - resolve: top
  - expect:
      stack: 1
      corpse: { power: 4, toughness: 4, damage: 0 }
  - resolve: top
  - expect:
      corpse: { zone: battlefield, damage: 2 }
---
name: A player keeps priority after casting, and may respond to their own spell
why: CR 117.3c
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    hand: [Deal Two, Gain Three]
  B: {}
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - { by: A, cast: Gain Three }
  - resolve: top
  - expect:
      A: { life: 23 }
      B: { life: 20 }
      stack: 1
---
name: Players may act again between two resolutions
why: CR 117.3b
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    hand: [Deal Two, Gain Three]
  B:
    hand: [Counter One]
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - { by: A, cast: Gain Three }
  - resolve: top
  - { by: B, cast: Counter One, targets: [Deal Two] }
  - resolve: all
  - expect:
      A: { life: 23 }
      B: { life: 20 }
---
name: Priority goes round the table, and the last seat may still respond
why: CR 117.3d and 117.4
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    hand: [Deal Two]
  B:
    hand: [Gain Three]
  C: {}
  D:
    hand: [Counter One]
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - { by: D, cast: Counter One, targets: [Deal Two] }
  - { by: B, cast: Gain Three }
  - resolve: all
  - expect:
      B: { life: 23 }
      Deal Two: { zone: graveyard }
---
name: A sorcery needs its controller's main phase and an empty stack
why: CR 117.1a and 307.1
cards:
  - name: Slow Gain
    cost: "{0}"
    types: [sorcery]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
turn: { active: A, step: upkeep }
players:
  A:
    hand: [2 Slow Gain, Gain Three]
  B:
    hand: [Slow Gain]
steps:
  - refuse: { by: A, cast: Slow Gain }
  - advance: main1
  - { by: A, cast: Gain Three }
  - refuse: { by: A, cast: Slow Gain }
  - resolve: all
  - { by: A, cast: Slow Gain }
  - resolve: all
  - refuse: { by: B, cast: Slow Gain }
  - advance: main2
  - { by: A, cast: Slow Gain }
  - resolve: all
  - expect:
      A: { life: 25 }
---
name: A countered spell goes to the graveyard and its costs stay paid
why: CR 701.6a and 701.6b
cards:
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    battlefield: [3 Forest]
    hand: [{ card: Centaur Courser, as: courser }, { card: Llanowar Elves, as: elves }]
  B:
    hand: [Counter One]
steps:
  - { by: A, cast: courser }
  - { by: B, cast: Counter One, targets: [courser] }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
  - refuse: { by: A, cast: elves }
---
name: Countering the counterspell lets the first spell resolve
why: CR 701.6a
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
  - name: Counter Back
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    hand: [Deal Two, Counter Back]
  B:
    hand: [Counter One]
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - { by: B, cast: Counter One, targets: [Deal Two] }
  - { by: A, cast: Counter Back, targets: [Counter One] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: A spell that cannot be countered is a legal target, and the rest of the effect happens
why: CR 101.2 and 609.3
cards:
  - name: Sure Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: gain_life, amount: 3 }] }
      - { kind: static, subject: this, change: { rules: [{ rule: cant_be_countered }] }, zone: stack }
  - name: Counter and Draw
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }, { do: draw, amount: 1 }]
players:
  A:
    hand: [Sure Gain]
  B:
    hand: [Counter and Draw]
steps:
  - { by: A, cast: Sure Gain }
  - { by: B, cast: Counter and Draw, targets: [Sure Gain] }
  - resolve: all
  - expect:
      A: { life: 23 }
      B: { hand: 1 }
---
name: A spell cannot target itself
why: CR 115.5
cards:
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    hand: [Counter One]
  B: {}
steps:
  - refuse: { by: A, cast: Counter One, targets: [Counter One] }
---
name: An ability resolves though its source is gone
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
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Pinging Archer]
  B:
    hand: [Destroy One]
steps:
  - { by: A, activate: Pinging Archer, targets: [B] }
  - { by: B, cast: Destroy One, targets: [Pinging Archer] }
  - resolve: all
  - expect:
      B: { life: 19 }
      Pinging Archer: { zone: graveyard }
---
name: An ability on the stack is not a spell
why: CR 113.9
cards:
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    battlefield: [Pinging Archer]
  B:
    hand: [Counter One]
steps:
  - { by: A, activate: Pinging Archer, targets: [B] }
  - refuse: { by: B, cast: Counter One, targets: [Pinging Archer] }
---
name: State-based actions wait until a spell has finished resolving
why: CR 704.4
cards:
  - name: Down and Up
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: lose_life, amount: 5 }
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 0, toughness: -3 }
            until: end_of_turn
          - { do: modify, subject: { ref: target }, change: { power: 0, toughness: 3 }, until: end_of_turn }
          - { do: gain_life, amount: 5 }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    life: 2
    hand: [Down and Up]
  B: {}
steps:
  - { by: A, cast: Down and Up, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 2, lost: false }
      corpse: { zone: battlefield }
---
name: A spell is not in the graveyard until it has resolved
why: CR 608.2n
cards:
  - name: Count the Graveyard
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: gain_life, amount: { per: { type: any, zone: graveyard, owner: you } } }] }
players:
  A:
    graveyard: [2 Forest]
    hand: [Count the Graveyard]
  B: {}
steps:
  - { by: A, cast: Count the Graveyard }
  - resolve: all
  - expect:
      A: { life: 22, graveyard: 3 }
---
name: A spell that leaves the stack as it resolves finishes resolving
why: CR 608.2m
cards:
  - name: Self Exile
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: this, to: exile }, { do: gain_life, amount: 2 }] }]
players:
  A:
    hand: [Self Exile]
  B: {}
steps:
  - { by: A, cast: Self Exile }
  - resolve: all
  - expect:
      A: { life: 22 }
      Self Exile: { zone: exile }
---
name: A spell whose only target is gone does nothing at all
why: CR 608.2b
cards:
  - name: Kill and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature } } }, { do: gain_life, amount: 3 }]
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    hand: [Kill and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Bounce One]
steps:
  - { by: A, cast: Kill and Gain, targets: [corpse] }
  - { by: B, cast: Bounce One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
      Kill and Gain: { zone: graveyard }
---
name: A creature that left and returned is no longer the target
why: CR 400.7 and 608.2b
cards:
  - name: Kill and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature } } }, { do: gain_life, amount: 3 }]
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
    hand: [Kill and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Blink One]
steps:
  - { by: A, cast: Kill and Gain, targets: [corpse] }
  - { by: B, cast: Blink One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
      corpse: { zone: battlefield }
---
name: A target that gains hexproof is illegal
why: CR 608.2b and 702.11b
cards:
  - name: Kill and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature } } }, { do: gain_life, amount: 3 }]
  - name: Grant Hexproof
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [hexproof] }, until: end_of_turn }
players:
  A:
    hand: [Kill and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Grant Hexproof]
steps:
  - { by: A, cast: Kill and Gain, targets: [corpse] }
  - { by: B, cast: Grant Hexproof, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
      corpse: { zone: battlefield }
---
name: A target that no longer fits the description is illegal
why: CR 608.2b
cards:
  - name: Kill and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature } } }, { do: gain_life, amount: 3 }]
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
    hand: [Kill and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Become Land]
steps:
  - { by: A, cast: Kill and Gain, targets: [corpse] }
  - { by: B, cast: Become Land, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
      corpse: { zone: battlefield }
---
name: A target that was illegal only for a while is legal at resolution
why: CR 608.2b
cards:
  - name: Lose Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { lose: [flying] }, until: end_of_turn }
  - name: Grant Flying
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [flying] }, until: end_of_turn }
players:
  A:
    battlefield: [2 Forest]
    hand: [Plummet, Grant Flying]
  B:
    battlefield: [{ card: Rustwing Falcon, as: falcon }]
    hand: [Lose Flying]
steps:
  - { by: A, cast: Plummet, targets: [falcon] }
  - { by: B, cast: Lose Flying, targets: [falcon] }
  - resolve: top
  - { by: A, cast: Grant Flying, targets: [falcon] }
  - resolve: all
  - expect:
      falcon: { zone: graveyard }
---
name: With one of two targets illegal, the spell does all the rest
why: CR 608.2b
cards:
  - name: Kill Two and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature }, count: 2 } }, { do: gain_life, amount: 3 }]
  - name: Grant Hexproof
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [hexproof] }, until: end_of_turn }
players:
  A:
    hand: [Kill Two and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Grant Hexproof]
steps:
  - { by: A, cast: Kill Two and Gain, targets: [corpse, courser] }
  - { by: B, cast: Grant Hexproof, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 23 }
      corpse: { zone: battlefield }
      courser: { zone: graveyard }
---
name: With both of two targets illegal, the spell does nothing
why: CR 608.2b
cards:
  - name: Kill Two and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { target: { type: creature }, count: 2 } }, { do: gain_life, amount: 3 }]
  - name: Grant Hexproof
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [hexproof] }, until: end_of_turn }
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    hand: [Kill Two and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Grant Hexproof, Bounce One]
steps:
  - { by: A, cast: Kill Two and Gain, targets: [corpse, courser] }
  - { by: B, cast: Grant Hexproof, targets: [corpse] }
  - { by: B, cast: Bounce One, targets: [courser] }
  - resolve: all
  - expect:
      A: { life: 20 }
      corpse: { zone: battlefield }
---
name: A spell with no targets chosen for "up to" still resolves
why: CR 115.6 and 608.2b
cards:
  - name: Tap Some and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: tap, subject: { target: { type: creature }, count: { up_to: 2 } } }
          - { do: gain_life, amount: 3 }
players:
  A:
    hand: [Tap Some and Gain]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Tap Some and Gain, targets: [] }
  - resolve: all
  - expect:
      A: { life: 23 }
      corpse: { tapped: false }
---
name: An illegal target neither acts nor gives information
why: CR 608.2b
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
    battlefield: [{ card: Centaur Courser, as: courser }, 2 Forest]
    hand: [Rabid Bite]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Steal for a Turn]
steps:
  - { by: A, cast: Rabid Bite, targets: [courser, corpse] }
  - { by: B, cast: Steal for a Turn, targets: [courser] }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, damage: 0 }
---
name: Neither creature fights if one is an illegal target
why: CR 701.14b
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
  - name: Grant Hexproof
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { gain: [hexproof] }, until: end_of_turn }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Two Fight]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Grant Hexproof]
steps:
  - { by: A, cast: Two Fight, targets: [courser, spider] }
  - { by: B, cast: Grant Hexproof, targets: [spider] }
  - resolve: all
  - expect:
      courser: { damage: 0 }
      spider: { damage: 0 }
---
name: A trigger whose target is gone does nothing
why: CR 608.2b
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
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    hand: [Arriving Sniper]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Bounce One]
steps:
  - { by: A, cast: Arriving Sniper }
  - resolve: top
  - expect:
      stack: 1
  - { by: B, cast: Bounce One, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
---
name: An Aura spell whose target is gone goes to the graveyard
why: CR 608.3b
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
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Growth Aura]
  B:
    hand: [Bounce One]
steps:
  - { by: A, cast: Growth Aura, targets: [corpse] }
  - { by: B, cast: Bounce One, targets: [corpse] }
  - resolve: all
  - expect:
      Growth Aura: { zone: graveyard }
---
name: A spell cast during a resolution goes on top of it, and resolves afterwards
why: CR 608.2g
cards:
  - name: Cast from Hand
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: may
            effects: [{ do: cast, subject: { choose: { type: creature, zone: hand, owner: you } }, free: true }]
          - { do: gain_life, amount: 1 }
players:
  A: {}
  B:
    hand: [{ card: Colossal Dreadmaw, as: dreadmaw }, Cast from Hand]
steps:
  - { by: B, cast: Cast from Hand }
  - resolve: top
  - { by: B, answer: [dreadmaw] }
  - expect:
      B: { life: 21 }
      dreadmaw: { zone: stack }
      stack: 1
  - resolve: all
  - expect:
      dreadmaw: { zone: battlefield }
---
name: A spell cast during a resolution is paid for unless the effect says otherwise
why: CR 608.2g and 601.2f
cards:
  - name: Cast at Cost
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: may, effects: [{ do: cast, subject: { choose: { type: creature, zone: hand, owner: you } } }] }]
players:
  A:
    battlefield: [{ card: Forest, as: forest }]
    hand: [{ card: Colossal Dreadmaw, as: dreadmaw }, { card: Llanowar Elves, as: elves }, Cast at Cost]
  B: {}
steps:
  - { by: A, cast: Cast at Cost }
  - resolve: all
  - refuse: { by: A, answer: [dreadmaw] }
  - { by: A, answer: [elves] }
  - expect:
      elves: { zone: battlefield }
      forest: { tapped: true }
---
name: Players choose in turn order, and then all act at once
why: CR 101.4 and 608.2e
cards:
  - name: All Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { class: player } }] }
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [All Sacrifice]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Rustwing Falcon, as: falcon }]
  C:
    battlefield: [{ card: Onakke Ogre, as: ogre }, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: All Sacrifice }
  - resolve: all
  - { by: B, answer: [spider] }
  - expect:
      spider: { zone: battlefield }
      question: { by: C, options: [ogre, wall] }
  - { by: C, answer: [wall] }
  - { by: A, answer: [corpse] }
  - expect:
      spider: { zone: graveyard }
      wall: { zone: graveyard }
      corpse: { zone: graveyard }
---
name: An effect does as much as it can
why: CR 609.3
cards:
  - name: Discard Three
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: discard, subject: { choose: { type: any, zone: hand }, count: 3 }, who: { target: player } }
          - { do: mill, who: { ref: target }, amount: 3 }
players:
  A:
    hand: [Discard Three]
  B:
    hand: [2 Forest]
    library: [Island]
steps:
  - { by: A, cast: Discard Three, targets: [B] }
  - resolve: all
  - expect:
      B: { hand: 0, library: 0, graveyard: 3, lost: false }
---
name: '"Unless" lets the player pay, and the penalty follows only if they do not'
why: CR 118.12a
cards:
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Counter Unless Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: may
            who: { controller_of: { target: { type: any, zone: stack } } }
            effects: [{ do: pay, mana: "{2}" }]
            otherwise: [{ do: counter, subject: { ref: target } }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [2 Forest]
    hand: [Gain Three, Draw Two]
  B:
    hand: [2 Counter Unless Two]
steps:
  - { by: A, cast: Gain Three }
  - { by: B, cast: Counter Unless Two, targets: [Gain Three] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { life: 23 }
  - { by: A, cast: Draw Two }
  - { by: B, cast: Counter Unless Two, targets: [Draw Two] }
  - resolve: all
  - expect:
      A: { hand: 0 }
      Draw Two: { zone: graveyard }
---
name: '"If you do" looks at the choice, and not at what came of it'
why: CR 118.12
cards:
  - name: Graveyard Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: move, to: graveyard }, move: { to: exile } }]
  - name: Sacrifice to Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: may
            effects: [{ do: sacrifice, subject: { choose: { type: creature } } }]
            if_done: [{ do: gain_life, amount: 3 }]
            otherwise: [{ do: lose_life, amount: 1 }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, Graveyard Exiler]
    hand: [2 Sacrifice to Gain]
  B: {}
steps:
  - { by: A, cast: Sacrifice to Gain }
  - resolve: all
  - { by: A, answer: [corpse] }
  - expect:
      corpse: { zone: exile }
      A: { life: 23 }
  - { by: A, cast: Sacrifice to Gain }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: '"You may pay {X}" sets X for what follows'
why: CR 107.3f
cards:
  - name: Pay to Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: may, effects: [{ do: pay, mana: "{X}" }], if_done: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [3 Forest]
    hand: [Pay to Gain]
  B: {}
steps:
  - { by: A, cast: Pay to Gain }
  - resolve: all
  - { by: A, answer: true }
  - refuse: { by: A, answer: 4 }
  - { by: A, answer: 2 }
  - expect:
      A: { life: 22 }
---
name: Cards that every player is told to move each move once, by their own owner
why: One instruction for several players is a single event (CR 608.2f), and a card cannot change zones twice in it.
cards:
  - name: Common Harvest
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: reveal, who: { class: player }, subject: { top: 1 }, as: shown }
          - { do: move, who: { class: player }, subject: { ref: shown }, to: battlefield }
players:
  A: { hand: [Common Harvest], library: [Forest, Plains] }
  B: { library: [Island, Plains] }
steps:
  - { by: A, cast: Common Harvest }
  - resolve: all
  - expect:
      A: { battlefield: [Forest], library: 1 }
      B: { battlefield: [Island], library: 1 }
