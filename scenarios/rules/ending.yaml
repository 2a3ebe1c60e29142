name: A player may concede without priority, and the last one left wins at once
why: CR 104.3a and 104.2a
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    life: 2
  B:
    hand: [Deal Two]
steps:
  - { by: B, cast: Deal Two, targets: [A] }
  - { by: B, concede: true }
  - expect:
      winner: A
      A: { life: 2 }
---
name: An effect can win the game against several opponents
why: CR 104.2b
cards:
  - { name: Just Win, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: win_game }] }] }
players:
  A: {}
  B:
    hand: [Just Win]
  C: {}
steps:
  - { by: B, cast: Just Win }
  - resolve: all
  - expect:
      winner: B
---
name: What a leaving player owns leaves with them, wherever it is
why: CR 800.4a
cards:
  - name: Team Bonus
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: static, subject: { class: { type: creature, controller: you } }, change: { power: 1, toughness: 1 } }
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Steal for Good]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, Team Bonus, { card: Growth Aura, attached_to: courser }]
    hand: [Deal Five]
  C: {}
steps:
  - { by: A, cast: Steal for Good, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Deal Five, targets: [A] }
  - { by: B, concede: true }
  - expect:
      stack: 0
      courser: { power: 3, toughness: 3 }
      A: { battlefield: [Centaur Courser] }
      winner: none
---
name: What a leaving player had stolen goes back
why: CR 800.4a
cards:
  - name: Control Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: permanent } }
      - { kind: static, subject: attached, change: { controller: you } }
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A:
    hand: [Control Aura, Steal for Good]
  B: {}
  C:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Control Aura, targets: [courser] }
  - resolve: all
  - { by: A, cast: Steal for Good, targets: [corpse] }
  - resolve: all
  - { by: A, concede: true }
  - expect:
      corpse: { controller: C }
      courser: { controller: C }
---
name: What a leaving player put onto the battlefield from another's graveyard is exiled
why: CR 800.4a
cards:
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A: {}
  B:
    hand: [Return One]
  C:
    graveyard: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: B, cast: Return One, targets: [corpse] }
  - resolve: all
  - { by: B, concede: true }
  - expect:
      corpse: { zone: exile }
---
name: A permanent is exiled when it would go back to a controller who has left
why: CR 800.4c
cards:
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
  - name: Steal for a Turn
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: end_of_turn }
players:
  A:
    hand: [Steal for a Turn]
  B:
    hand: [Return One]
  C:
    graveyard: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: B, cast: Return One, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Steal for a Turn, targets: [corpse] }
  - resolve: all
  - { by: B, concede: true }
  - expect:
      corpse: { zone: battlefield, controller: A }
  - advance: upkeep
  - expect:
      corpse: { zone: exile }
---
name: A leaving player's abilities on the stack and delayed triggers do nothing
why: CR 800.4a and 800.4d
cards:
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: End Step Drain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: delay
            when: { event: step, step: end }
            effects: [{ do: lose_life, who: { class: opponent }, amount: 2 }]
            until: indefinitely
players:
  A: {}
  B:
    battlefield: [Pinging Archer]
    hand: [End Step Drain]
  C: {}
steps:
  - { by: B, cast: End Step Drain }
  - resolve: all
  - { by: B, activate: Pinging Archer, targets: [A] }
  - { by: B, concede: true }
  - expect:
      stack: 0
  - advance: upkeep
  - expect:
      A: { life: 20 }
---
name: Permanents that leave with their owner trigger others' leaves abilities, and do not die
why: CR 603.6c and 800.4a
cards:
  - name: Departure Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield }
        effects: [{ do: gain_life, amount: 10 }]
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
    battlefield: [Departure Watcher, Death Watcher]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
  C: {}
steps:
  - { by: B, concede: true }
  - resolve: all
  - expect:
      A: { life: 30 }
---
name: An ability triggers when a player leaves, for any reason
why: CR 603.9
cards:
  - name: Loss Mourner
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: lose_game }, effects: [{ do: gain_life, amount: 5 }] }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [Loss Mourner]
    hand: [Deal Two]
  B:
    life: 2
  C: {}
  D: {}
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - { by: C, concede: true }
  - resolve: all
  - expect:
      A: { life: 30 }
---
name: A player who has left is an illegal target
why: CR 608.2b and 800.4a
cards:
  - name: Drain Two
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: lose_life, who: { target: player }, amount: 2 }, { do: gain_life, amount: 2 }] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Drain Two, Deal Two]
  B: {}
  C: {}
steps:
  - { by: A, cast: Drain Two, targets: [B] }
  - { by: B, concede: true }
  - resolve: all
  - expect:
      A: { life: 20 }
  - refuse: { by: A, cast: Deal Two, targets: [B] }
---
name: An Aura on a player who has left goes to the graveyard
why: CR 303.4c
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
    hand: [Upkeep Curse]
  B: {}
  C: {}
steps:
  - { by: A, cast: Upkeep Curse, targets: [B] }
  - resolve: all
  - { by: B, concede: true }
  - expect:
      Upkeep Curse: { zone: graveyard }
---
name: A turn goes on after its player leaves
why: CR 800.4j
cards:
  - name: End Step Healer
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: step, step: end }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A: {}
  B:
    battlefield: [End Step Healer]
    hand: [Gain Three]
  C: {}
steps:
  - { by: A, concede: true }
  - { by: B, cast: Gain Three }
  - resolve: all
  - expect:
      turn: { active: A, step: main1 }
  - advance: upkeep
  - expect:
      B: { life: 24 }
      turn: { active: B, step: upkeep }
---
name: A player who has left takes no turn, extra or not
why: CR 800.4k
cards:
  - name: Extra Turn
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: extra_turn, who: { target: player } }] }]
players:
  A:
    hand: [Extra Turn]
  B: {}
  C: {}
steps:
  - { by: A, cast: Extra Turn, targets: [B] }
  - resolve: all
  - { by: B, concede: true }
  - advance: upkeep
  - expect:
      turn: { active: C, step: upkeep }
---
name: An effect until a departed player's next turn ends when that turn would have begun
why: CR 800.4m
cards:
  - name: Long Boost
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: your_next_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
  B: {}
  C:
    hand: [Long Boost]
  D: {}
steps:
  - { by: C, cast: Long Boost, targets: [corpse] }
  - resolve: all
  - { by: C, concede: true }
  - advance: { step: end, active: B }
  - expect:
      corpse: { power: 4, toughness: 4 }
  - advance: upkeep
  - expect:
      corpse: { power: 2, toughness: 2 }
      turn: { active: D, step: upkeep }
---
name: No combat damage is dealt to a player who has left
why: CR 800.4e
players:
  A:
    battlefield: [Child of Night, { card: Centaur Courser, as: courser }]
  B: {}
  C: {}
steps:
  - { by: A, attack: { Child of Night: B, courser: C } }
  - { by: B, concede: true }
  - advance: end_combat
  - expect:
      A: { life: 20 }
      C: { life: 17 }
---
name: A creature stays blocked when its blocker leaves with its owner
why: CR 509.1h and 800.4a
cards:
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
  B:
    hand: [Steal for Good]
  C:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: B, cast: Steal for Good, targets: [wall] }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - { by: B, block: { wall: courser } }
  - { by: C, concede: true }
  - advance: end_combat
  - expect:
      B: { life: 20 }
---
name: A player who leaves while being asked is asked no more, and the effect goes on
why: CR 800.4a and 608.2e
cards:
  - name: All Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { class: player } }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [All Sacrifice]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Rustwing Falcon, as: falcon }]
  C:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
steps:
  - { by: A, cast: All Sacrifice }
  - resolve: all
  - expect:
      question: { by: B }
  - { by: B, concede: true }
  - expect:
      corpse: { zone: graveyard }
      ogre: { zone: graveyard }
      question: none
---
name: A player who has left pays no cost
why: CR 800.4f
cards:
  - name: Cast Taxer
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: cast, player: opponent }
        effects:
          - do: may
            who: event_player
            effects: [{ do: pay, mana: "{1}" }]
            otherwise: [{ do: gain_life, amount: 5 }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Cast Taxer]
  B:
    battlefield: [Forest]
    hand: [Gain Three]
  C: {}
steps:
  - { by: B, cast: Gain Three }
  - { by: B, concede: true }
  - resolve: all
  - expect:
      A: { life: 25 }
---
name: Players who lose together leave together, and the rest play on
why: CR 104.3b and 800.4
cards:
  - name: Three to All
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { class: player } }] }]
players:
  A:
    life: 3
  B:
    hand: [Three to All]
  C:
    life: 1
  D: {}
steps:
  - { by: B, cast: Three to All }
  - resolve: all
  - expect:
      A: { lost: true }
      C: { lost: true }
      winner: none
  - advance: upkeep
  - advance: upkeep
  - expect:
      turn: { active: D, step: upkeep }
---
name: Eight seats take turns in order, around those who have left
why: CR 103.1 and 800.4k
turn: { active: F, step: end }
players:
  A: {}
  B: {}
  C: {}
  D: {}
  E: {}
  F: {}
  G: {}
  H: {}
steps:
  - { by: G, concede: true }
  - { by: A, concede: true }
  - advance: upkeep
  - expect:
      turn: { active: H, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: B, step: upkeep }
---
name: The last of eight seats wins when the other seven lose at once
why: CR 104.2a
cards:
  - name: Drain Everyone
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_life, who: { class: opponent }, amount: 20 }] }]
players:
  A: {}
  B: {}
  C: {}
  D: {}
  E: {}
  F: {}
  G: {}
  H:
    hand: [Drain Everyone]
steps:
  - { by: H, cast: Drain Everyone }
  - resolve: all
  - expect:
      winner: H
---
name: A loop of triggers that nobody can stop is a draw
why: CR 104.4b
cards:
  - name: Seesaw
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: lose_life, amount: { of: event } }]
      - kind: triggered
        when: { event: lose_life, player: you }
        effects: [{ do: gain_life, amount: { of: event } }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Seesaw]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      winner: draw
---
name: A state trigger that never changes its state is a draw
why: CR 104.4b and 603.8
cards:
  - name: Idle Alarm
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { state: { amount: { per: { type: creature, controller: you } }, is: { min: 1 } } }
        effects: [{ do: untap, subject: { class: { type: creature, controller: you } } }]
  - name: One Wall
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: create, amount: 1, token: { types: [creature], subtypes: [Wall], power: 0, toughness: 4 } }]
players:
  A:
    battlefield: [Idle Alarm]
    hand: [One Wall]
  B: {}
steps:
  - { by: A, cast: One Wall }
  - resolve: all
  - expect:
      winner: draw
---
name: A creature that keeps dying and returning is a draw
why: CR 104.4b
cards:
  - name: Restless Ghost
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 0
    abilities:
      - kind: triggered
        when: { event: move, subject: this, from: battlefield, to: graveyard }
        effects: [{ do: move, subject: this, to: battlefield }]
players:
  A:
    hand: [Restless Ghost]
  B: {}
steps:
  - { by: A, cast: Restless Ghost }
  - resolve: all
  - expect:
      winner: draw
---
name: A long chain of triggers that ends by itself is no draw
why: CR 104.4b
cards:
  - name: Endless Drain
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: lose_life, who: { class: opponent }, amount: 1 }]
      - { kind: triggered, when: { event: lose_life, player: opponent }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Endless Drain]
    hand: [Gain Three]
  B:
    life: 100
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      winner: A
---
name: A loop with an optional action is no draw
why: CR 104.4b
cards:
  - name: Optional Seesaw
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: lose_life, amount: { of: event } }]
      - kind: triggered
        when: { event: lose_life, player: you }
        effects: [{ do: may, effects: [{ do: gain_life, amount: { of: event } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Optional Seesaw]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: true }
  - { by: A, answer: false }
  - expect:
      winner: none
      A: { life: 20 }
---
name: A spell that a leaving player controls and does not own is exiled
why: CR 800.4a
cards:
  - name: Cast Their Card
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: cast, subject: { target: { type: creature, zone: graveyard } }, free: true }] }
players:
  A: {}
  B:
    hand: [Cast Their Card]
  C:
    graveyard: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: B, cast: Cast Their Card, targets: [corpse] }
  - resolve: top
  - expect:
      corpse: { zone: stack }
  - { by: B, concede: true }
  - expect:
      corpse: { zone: exile }
      stack: 0
---
name: A spell leaves with its owner even while it is resolving
why: CR 800.4a
cards:
  - name: Sacrifice then Drain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: sacrifice, subject: { choose: { type: creature } } }
          - { do: lose_life, who: { class: opponent }, amount: 5 }
players:
  A: {}
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Sacrifice then Drain]
  C: {}
steps:
  - { by: B, cast: Sacrifice then Drain }
  - resolve: all
  - expect:
      question: { by: B }
  - { by: B, concede: true }
  - expect:
      A: { life: 20 }
      stack: 0
      question: none
---
name: A defender who leaves before blocking leaves the others to block
why: CR 800.4a and 802.4
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
  C:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { corpse: B, courser: C } }
  - refuse: { by: B, block: { spider: courser } }
  - { by: B, concede: true }
  - { by: C, block: { wall: courser } }
  - advance: end_combat
  - expect:
      C: { life: 20 }
      wall: { damage: 3 }
---
name: An emblem leaves with its owner
why: CR 800.4a and 114.2
cards:
  - name: Cruel Emblem
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: emblem
            abilities:
              - kind: static
                subject: { class: { type: creature, controller: opponent } }
                change: { power: -1, toughness: -1 }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
  B:
    hand: [Cruel Emblem]
  C: {}
steps:
  - { by: B, cast: Cruel Emblem }
  - resolve: all
  - expect:
      courser: { power: 2, toughness: 2 }
  - { by: B, concede: true }
  - expect:
      courser: { power: 3, toughness: 3 }
---
name: A state-based action that is replaced without end is a draw
why: CR 104.4b and 704.3
cards:
  - name: Stubborn Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: replacement, when: { event: destroy, subject: this }, instead: [{ do: tap, subject: this }] }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [Stubborn Bear]
  B:
    hand: [Deal Two]
steps:
  - { by: B, cast: Deal Two, targets: [Stubborn Bear] }
  - resolve: all
  - expect:
      winner: draw
