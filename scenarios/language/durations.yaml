name: '"Until end of turn" lasts through the end step'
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
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Plus Two]
  B: {}
steps:
  - { by: A, cast: Plus Two, targets: [corpse] }
  - resolve: all
  - advance: end
  - expect:
      corpse: { power: 4, toughness: 4 }
  - advance: upkeep
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: '"Until end of combat" lasts through the end of combat step'
why: CR 500.5a
cards:
  - name: Combat Boost
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: end_of_combat
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Combat Boost]
  B: {}
steps:
  - { by: A, attack: { corpse: B } }
  - { by: A, cast: Combat Boost, targets: [corpse] }
  - resolve: all
  - advance: end_combat
  - expect:
      corpse: { power: 4, toughness: 4 }
      B: { life: 16 }
  - advance: main2
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: '"Until your next turn" lasts through every other player''s'
why: CR 611.2a and 500.4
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
    hand: [Long Boost]
  B: {}
  C: {}
steps:
  - { by: A, cast: Long Boost, targets: [corpse] }
  - resolve: all
  - advance: { step: end, active: C }
  - expect:
      corpse: { power: 4, toughness: 4 }
  - advance: upkeep
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: '"Your next turn" is the effect''s controller''s, not the permanent''s'
why: CR 611.2a and 109.5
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
  B:
    hand: [Long Boost]
steps:
  - { by: B, cast: Long Boost, targets: [corpse] }
  - resolve: all
  - advance: end
  - expect:
      corpse: { power: 4, toughness: 4 }
  - advance: upkeep
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: An extra turn is a next turn
why: CR 500.7 and 611.2a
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
  - name: Extra Turn
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: extra_turn, who: { target: player } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Long Boost, Extra Turn]
  B: {}
steps:
  - { by: A, cast: Long Boost, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Extra Turn, targets: [A] }
  - resolve: all
  - advance: upkeep
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: '"For as long as this remains" outlasts turns, and ends when the source leaves'
why: CR 611.2b
cards:
  - name: Lasting Patron
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: source_leaves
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
    battlefield: [Lasting Patron, { card: Walking Corpse, as: corpse }]
  B:
    hand: [Lose Abilities, Blink One]
steps:
  - { by: A, activate: Lasting Patron, targets: [corpse] }
  - resolve: all
  - advance: upkeep
  - { by: B, cast: Lose Abilities, targets: [Lasting Patron] }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
  - { by: B, cast: Blink One, targets: [Lasting Patron] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: '"For as long as this remains" never begins if the source has left'
why: CR 611.2b
cards:
  - name: Lasting Patron
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: source_leaves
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
    battlefield: [Lasting Patron, { card: Walking Corpse, as: corpse }]
  B:
    hand: [Blink One]
steps:
  - { by: A, activate: Lasting Patron, targets: [corpse] }
  - { by: B, cast: Blink One, targets: [Lasting Patron] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: An effect with no end lasts until its object leaves
why: CR 611.2a and 400.7
cards:
  - name: Endless Boost
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: indefinitely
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
    hand: [Endless Boost, Blink One]
  B: {}
steps:
  - { by: A, cast: Endless Boost, targets: [corpse] }
  - resolve: all
  - advance: { step: upkeep, active: A }
  - advance: { step: upkeep, active: A }
  - expect:
      corpse: { power: 4, toughness: 4 }
  - { by: A, cast: Blink One, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: '"During its controller''s next untap step" misses one untap'
why: CR 502.3 and 611.2a
cards:
  - name: Freeze One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: tap, subject: { target: { type: creature } } }
          - do: modify
            subject: { ref: target }
            change: { rules: [{ rule: doesnt_untap }] }
            until: { next_untap_of: { controller_of: { ref: target } } }
players:
  A:
    hand: [Freeze One]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Freeze One, targets: [corpse] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { tapped: true }
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { tapped: false }
---
name: '"Its controller''s next untap step" follows a change of control'
why: CR 502.3 and 611.2a
cards:
  - name: Freeze One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: tap, subject: { target: { type: creature } } }
          - do: modify
            subject: { ref: target }
            change: { rules: [{ rule: doesnt_untap }] }
            until: { next_untap_of: { controller_of: { ref: target } } }
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A:
    hand: [Freeze One]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
  C:
    hand: [Steal for Good]
steps:
  - { by: A, cast: Freeze One, targets: [corpse] }
  - resolve: all
  - { by: C, cast: Steal for Good, targets: [corpse] }
  - resolve: all
  - advance: { step: upkeep, active: C }
  - expect:
      corpse: { tapped: true }
  - advance: { step: upkeep, active: C }
  - expect:
      corpse: { tapped: false }
---
name: '"Your next untap step" does not hold a permanent in another player''s'
why: CR 502.3 and 611.2a
cards:
  - name: Weary Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - { do: gain_life, amount: 1 }
          - { do: modify, subject: this, change: { rules: [{ rule: doesnt_untap }] }, until: { next_untap_of: you } }
  - name: Steal for Good
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A:
    battlefield: [{ card: Weary Relic, as: kept }, { card: Weary Relic, as: lost }]
  B:
    hand: [Steal for Good]
steps:
  - { by: A, activate: kept }
  - resolve: all
  - { by: A, activate: lost }
  - resolve: all
  - { by: B, cast: Steal for Good, targets: [lost] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      lost: { tapped: false }
  - advance: { step: upkeep, active: A }
  - expect:
      kept: { tapped: true }
  - advance: { step: upkeep, active: A }
  - expect:
      kept: { tapped: false }
---
name: A class that does not untap includes what arrives later
why: CR 611.2c and 502.3
cards:
  - name: Freeze Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: land, controller: { target: player } } }
            change: { rules: [{ rule: doesnt_untap }] }
            until: { next_untap_of: { ref: target } }
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    hand: [Freeze Lands]
  B:
    battlefield: [{ card: Forest, as: forest, tapped: true }]
    graveyard: [Highland Lake]
    hand: [Return One]
steps:
  - { by: A, cast: Freeze Lands, targets: [B] }
  - resolve: all
  - { by: B, cast: Return One, targets: [Highland Lake] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      forest: { tapped: true }
      Highland Lake: { tapped: true }
  - advance: { step: upkeep, active: B }
  - expect:
      forest: { tapped: false }
---
name: A replacement effect takes the same durations
why: CR 614.3 and 611.2a
cards:
  - name: Long Fog
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: replace, when: { event: damage, subject: you }, prevent: all, until: your_next_turn }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Long Fog]
  B:
    hand: [2 Deal Two]
steps:
  - { by: A, cast: Long Fog }
  - resolve: all
  - advance: { step: end, active: B }
  - { by: B, cast: Deal Two, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 20 }
  - advance: upkeep
  - { by: B, cast: Deal Two, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 18 }
---
name: A delayed trigger takes the same durations
why: CR 603.7b
cards:
  - name: Patient Greeter
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: delay
            when: { event: move, subject: { class: { type: creature } }, to: battlefield }
            effects: [{ do: gain_life, amount: 1 }]
            until: source_leaves
            repeats: true
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Patient Greeter]
    hand: [2 Two Soldiers]
  B:
    hand: [Destroy One]
steps:
  - { by: A, activate: Patient Greeter }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: B, cast: Destroy One, targets: [Patient Greeter] }
  - resolve: all
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A rule for a player takes the same durations
why: CR 613.11 and 514.2
cards:
  - name: Brief Famine
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: player }
            change: { rules: [{ rule: cant_gain_life }] }
            until: end_of_turn
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    hand: [Brief Famine]
  B:
    hand: [2 Gain Three]
steps:
  - { by: A, cast: Brief Famine, targets: [B] }
  - resolve: all
  - { by: B, cast: Gain Three }
  - resolve: all
  - expect:
      B: { life: 20 }
  - advance: upkeep
  - { by: B, cast: Gain Three }
  - resolve: all
  - expect:
      B: { life: 23 }
---
name: A target may be named like a duration
why: A name is the card's own, and changes nothing about how long an effect lasts (CR 611.2b).
cards:
  - name: Lasting Favor
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - do: modify
            subject: { target: { type: creature }, as: source_leaves }
            change: { power: 2 }
            until: source_leaves
players:
  A:
    battlefield: [Lasting Favor, { card: Walking Corpse, as: corpse }]
  B: {}
steps:
  - { by: A, activate: Lasting Favor, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 4 }
