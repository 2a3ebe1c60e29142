name: The active player untaps, then has an upkeep, then draws
why: CR 501.1, 502.3 and 504.1
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser, tapped: true }]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse, tapped: true }]
steps:
  - advance: upkeep
  - expect:
      turn: { active: B, step: upkeep }
      corpse: { tapped: false }
      courser: { tapped: true }
      B: { hand: 0 }
  - advance: draw
  - expect:
      B: { hand: 1, library: 19 }
      A: { hand: 0 }
---
name: Each step of a turn with no attack begins once, and those of blocking and damage not at all
why: CR 500.1, 500.6 and 508.8
cards:
  - name: Step Tally
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when:
          - { event: step, step: upkeep, player: you }
          - { event: step, step: draw, player: you }
          - { event: step, step: main1, player: you }
          - { event: step, step: begin_combat, player: you }
          - { event: step, step: declare_attackers, player: you }
          - { event: step, step: end_combat, player: you }
          - { event: step, step: main2, player: you }
          - { event: step, step: end, player: you }
        effects: [{ do: gain_life, amount: 1 }]
      - kind: triggered
        when:
          - { event: step, step: declare_blockers, player: you }
          - { event: step, step: first_strike_damage, player: you }
          - { event: step, step: combat_damage, player: you }
        effects: [{ do: lose_life, amount: 5 }]
turn: { active: B, step: end }
players:
  A:
    battlefield: [Step Tally]
  B: {}
steps:
  - advance: { step: upkeep, active: B }
  - expect:
      A: { life: 28 }
---
name: A trigger from the untap step waits for the upkeep
why: CR 502.4 and 503.1a
cards:
  - name: Untap Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: triggered, when: { event: untap, subject: this }, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A: {}
  B:
    battlefield: [{ card: Untap Watcher, tapped: true }]
steps:
  - advance: upkeep
  - expect:
      stack: 1
      B: { life: 20 }
  - resolve: all
  - expect:
      B: { life: 21 }
      turn: { active: B, step: upkeep }
---
name: A permanent that does not untap stays tapped, though an effect can untap it
why: CR 502.3
cards:
  - name: Heavy Golem
    cost: "{0}"
    types: [creature]
    power: 3
    toughness: 3
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: doesnt_untap }] } }]
  - name: Untap One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: untap, subject: { target: { type: permanent } } }] }]
players:
  A: {}
  B:
    battlefield: [{ card: Heavy Golem, tapped: true }, { card: Forest, as: forest, tapped: true }]
    hand: [Untap One]
steps:
  - advance: upkeep
  - expect:
      Heavy Golem: { tapped: true }
      forest: { tapped: false }
  - { by: B, cast: Untap One, targets: [Heavy Golem] }
  - resolve: all
  - expect:
      Heavy Golem: { tapped: false }
---
name: A skipped draw step draws no card and triggers nothing
why: CR 500.11 and 614.10a
cards:
  - name: No Draw Step
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: replacement, when: { event: step, step: draw, player: you }, instead: [] }
      - { kind: triggered, when: { event: step, step: draw }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A: {}
  B:
    battlefield: [No Draw Step]
steps:
  - advance: { step: main1, active: B }
  - expect:
      B: { hand: 0, life: 20 }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: 1 }
      B: { life: 21 }
---
name: Two effects that skip the next untap step skip two of them
why: CR 614.10a
cards:
  - name: Skip Next Untap
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: step, step: untap, player: opponent }
            instead: []
            once: true
            until: indefinitely
players:
  A:
    hand: [2 Skip Next Untap]
  B:
    battlefield: [{ card: Forest, as: forest, tapped: true }]
steps:
  - { by: A, cast: Skip Next Untap }
  - resolve: all
  - { by: A, cast: Skip Next Untap }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      forest: { tapped: true }
  - advance: { step: upkeep, active: B }
  - expect:
      forest: { tapped: true }
  - advance: { step: upkeep, active: B }
  - expect:
      forest: { tapped: false }
---
name: Something set for the next upkeep waits for one that is not skipped
why: CR 614.10a
cards:
  - name: Skip and Wait
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: replace, when: { event: step, step: upkeep }, instead: [], once: true, until: indefinitely }
          - do: delay
            when: { event: step, step: upkeep }
            effects: [{ do: gain_life, amount: 3 }]
            until: indefinitely
players:
  A:
    hand: [Skip and Wait]
  B: {}
steps:
  - { by: A, cast: Skip and Wait }
  - resolve: all
  - advance: { step: main1, active: B }
  - expect:
      A: { life: 20 }
  - advance: { step: draw, active: A }
  - expect:
      A: { life: 23 }
---
name: An extra turn comes directly after this one, and then the order resumes
why: CR 500.7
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
  - { by: A, cast: Extra Turn, targets: [C] }
  - resolve: all
  - advance: upkeep
  - expect:
      turn: { active: C, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: B, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: C, step: upkeep }
---
name: The extra turn that was created last is taken first
why: CR 500.7
cards:
  - name: Extra Turn
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: extra_turn, who: { target: player } }] }]
players:
  A:
    hand: [2 Extra Turn]
  B: {}
  C: {}
steps:
  - { by: A, cast: Extra Turn, targets: [A] }
  - resolve: all
  - { by: A, cast: Extra Turn, targets: [C] }
  - resolve: all
  - advance: upkeep
  - expect:
      turn: { active: C, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: A, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: B, step: upkeep }
---
name: Extra turns given to several players are added in APNAP order, so are taken in reverse
why: CR 500.7
cards:
  - name: Turns for All
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: extra_turn, who: { class: player } }] }]
players:
  A:
    hand: [Turns for All]
  B: {}
  C: {}
steps:
  - { by: A, cast: Turns for All }
  - resolve: all
  - advance: upkeep
  - expect:
      turn: { active: C, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: B, step: upkeep }
  - advance: upkeep
  - expect:
      turn: { active: A, step: upkeep }
---
name: An extra turn ends summoning sickness and brings a new land play
why: CR 302.6 and 305.2
cards:
  - name: Extra Turn
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: extra_turn, who: { target: player } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser, sick: true }]
    hand: [{ card: Forest, as: forest }, { card: Island, as: island }, Extra Turn]
  B: {}
steps:
  - { by: A, play: forest }
  - { by: A, cast: Extra Turn, targets: [A] }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, play: island }
  - { by: A, attack: { courser: B } }
  - advance: end_combat
  - expect:
      B: { life: 17 }
---
name: Mana stays through a resolution and empties when the phase ends
why: CR 106.4 and 500.5
cards:
  - name: Three Red Mana
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: add_mana, mana: "{R}{R}{R}" }] }]
players:
  A:
    hand: [2 Shock, Three Red Mana]
  B: {}
steps:
  - { by: A, cast: Three Red Mana }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
      A: { pool: 2 }
  - advance: begin_combat
  - expect:
      A: { pool: 0 }
  - refuse: { by: A, cast: Shock, targets: [B] }
---
name: The nonactive player's mana empties too, between the steps of one phase
why: CR 500.5
cards:
  - name: Three Red Mana
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: add_mana, mana: "{R}{R}{R}" }] }]
turn: { active: A, step: upkeep }
players:
  A: {}
  B:
    hand: [Three Red Mana, Shock]
steps:
  - { by: B, cast: Three Red Mana }
  - resolve: all
  - advance: draw
  - refuse: { by: B, cast: Shock, targets: [A] }
---
name: The active player alone discards down to seven in cleanup
why: CR 514.1
players:
  A:
    hand: [7 Plains, { card: Forest, as: forest }, { card: Island, as: island }]
  B:
    hand: [9 Plains]
steps:
  - advance: upkeep
  - refuse: { by: A, answer: [forest] }
  - { by: A, answer: [forest, island] }
  - expect:
      A: { hand: 7, graveyard: [Forest, Island] }
      B: { hand: 9 }
---
name: A player with no maximum hand size discards nothing
why: CR 514.1 and 613.11
cards:
  - name: Open Hand
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: you, change: { rules: [{ rule: no_maximum_hand_size }] } }]
players:
  A:
    battlefield: [Open Hand]
    hand: [9 Plains]
  B: {}
steps:
  - advance: upkeep
  - expect:
      A: { hand: 9 }
---
name: Damage wears off at the same moment that effects until end of turn do
why: CR 514.2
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
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Plus Two]
  B:
    hand: [Deal Three]
steps:
  - { by: A, cast: Plus Two, targets: [corpse] }
  - resolve: all
  - { by: B, cast: Deal Three, targets: [corpse] }
  - resolve: all
  - advance: end
  - expect:
      corpse: { power: 4, toughness: 4, damage: 3 }
  - advance: upkeep
  - expect:
      corpse: { power: 2, toughness: 2, zone: battlefield, damage: 0 }
---
name: A trigger in cleanup gives priority, and another cleanup step follows
why: CR 514.3a
cards:
  - name: Discard Pumper
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: discard, player: you }
        effects:
          - { do: modify, subject: this, change: { power: 3, toughness: 3 }, until: end_of_turn }
          - { do: gain_life, amount: 1 }
players:
  A:
    battlefield: [Discard Pumper]
    hand: [7 Plains, { card: Forest, as: forest }]
  B: {}
steps:
  - advance: upkeep
  - { by: A, answer: [forest] }
  - expect:
      A: { life: 21 }
      Discard Pumper: { power: 1, toughness: 1 }
      turn: { active: B, step: upkeep }
---
name: A card drawn in cleanup is discarded in the next cleanup step
why: CR 514.1 and 514.3a
cards:
  - name: Discard Drawer
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: discard, player: you }
        effects: [{ do: draw, amount: 1 }]
        limit: once_each_turn
players:
  A:
    battlefield: [Discard Drawer]
    hand: [7 Plains, { card: Forest, as: forest }]
    library: [{ card: Island, as: island }, 5 Plains]
  B: {}
steps:
  - advance: upkeep
  - { by: A, answer: [forest] }
  - { by: A, answer: [island] }
  - expect:
      A: { hand: 7, graveyard: [Forest, Island] }
---
name: A state-based action in cleanup gives priority in that step
why: CR 514.3a
cards:
  - name: Own Turn Mourner
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, from: battlefield, to: graveyard }
        effects: [{ do: gain_life, amount: 1 }]
        if: { turn: you }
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
  - name: Shrinking Counters
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, counter: -1/-1, amount: 2, subject: { target: { type: creature } } }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, Own Turn Mourner]
    hand: [Plus Two, Shrinking Counters]
  B: {}
steps:
  - { by: A, cast: Plus Two, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Shrinking Counters, targets: [corpse] }
  - resolve: all
  - advance: upkeep
  - expect:
      corpse: { zone: graveyard }
      A: { life: 21 }
      stack: 0
---
name: A delayed trigger for the next cleanup step happens in this turn's
why: CR 514.3a
cards:
  - name: Cleanup Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: delay
            when: { event: step, step: cleanup }
            effects: [{ do: gain_life, amount: 2 }]
            until: indefinitely
players:
  A:
    hand: [Cleanup Gain]
  B: {}
steps:
  - { by: A, cast: Cleanup Gain }
  - resolve: all
  - advance: end
  - expect:
      A: { life: 20 }
  - advance: upkeep
  - expect:
      A: { life: 22 }
      stack: 0
---
name: A trigger for the next end step that is made during one waits a turn
why: CR 513.2
cards:
  - name: End Step Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: delay
            when: { event: step, step: end }
            effects: [{ do: gain_life, amount: 2 }]
            until: indefinitely
turn: { active: A, step: end }
players:
  A:
    hand: [End Step Gain]
  B: {}
steps:
  - { by: A, cast: End Step Gain }
  - resolve: all
  - advance: { step: main2, active: B }
  - expect:
      A: { life: 20 }
  - advance: end
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: One land is played each turn, in a main phase of one's own with the stack empty
why: CR 305.1, 305.2 and 305.3
cards:
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
turn: { active: A, step: upkeep }
players:
  A:
    hand: [{ card: Forest, as: forest }, { card: Island, as: island }, Gain Three]
  B:
    hand: [{ card: Swamp, as: swamp }]
steps:
  - refuse: { by: A, play: forest }
  - advance: main1
  - { by: A, cast: Gain Three }
  - refuse: { by: A, play: forest }
  - resolve: all
  - { by: A, play: forest }
  - expect:
      stack: 0
      forest: { zone: battlefield }
  - refuse: { by: A, play: island }
  - refuse: { by: B, play: swamp }
---
name: Effects that allow more lands add up
why: CR 305.2 and 305.2a
cards:
  - name: One More Land
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: you, change: { rules: [{ rule: extra_lands, count: 1 }] } }]
players:
  A:
    battlefield: [2 One More Land]
    hand: [3 Forest, { card: Island, as: island }]
  B: {}
steps:
  - { by: A, play: Forest }
  - { by: A, play: Forest }
  - { by: A, play: Forest }
  - refuse: { by: A, play: island }
---
name: Putting a land onto the battlefield is not playing it
why: CR 305.4
cards:
  - name: Land Play Watcher
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: play, player: you }, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    battlefield: [Land Play Watcher]
    hand: [{ card: Forest, as: forest }, Return One]
    graveyard: [{ card: Island, as: island }]
  B: {}
steps:
  - { by: A, cast: Return One, targets: [island] }
  - resolve: all
  - expect:
      A: { life: 20 }
  - { by: A, play: forest }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: An effect that plays a land uses the land play, and cannot on another's turn
why: CR 305.2a, 305.2b and 305.3
cards:
  - name: Play the Top
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { top: 1 }, to: exile, as: card }
          - { do: may, effects: [{ do: play, subject: { ref: card }, free: true }] }
players:
  A:
    hand: [{ card: Swamp, as: swamp }, 2 Play the Top]
    library: [{ card: Forest, as: forest }, { card: Island, as: island }]
  B:
    library: [{ card: Mountain, as: mountain }]
    hand: [Play the Top]
steps:
  - { by: B, cast: Play the Top }
  - resolve: all
  - expect:
      mountain: { zone: exile }
  - { by: A, cast: Play the Top }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      forest: { zone: battlefield }
  - refuse: { by: A, play: swamp }
  - { by: A, cast: Play the Top }
  - resolve: all
  - expect:
      island: { zone: exile }
      question: none
---
name: What a player has done this turn is forgotten in the next
why: CR 608.2i
cards:
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Gain Again
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: life_gained, subject: you } }] }]
players:
  A:
    hand: [Gain Three, Gain Again]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Gain Again }
  - resolve: all
  - expect:
      A: { life: 23 }
