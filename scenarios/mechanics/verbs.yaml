name: An added combat and main phase come after this phase
why: CR 500.8
cards:
  - name: Free Assault
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: untap, subject: { class: { type: creature, controller: you } } }
          - { do: extra_combat, then_main: true }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [Free Assault] }
  B: {}
steps:
  - { by: A, attack: { corpse: B } }
  - { advance: main2 }
  - { by: A, cast: Free Assault }
  - { resolve: all }
  - { by: A, attack: { corpse: B } }
  - { advance: main2 }
  - { expect: { B: { life: 16 }, turn: { active: A } } }
  - { advance: end }
  - { expect: { turn: { active: A } } }
---
name: A combat added in the first main phase comes before the usual one
why: CR 500.8
cards:
  - { name: Watchful Sentry, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [vigilance] }
  - name: Old Tale
    cost: "{0}"
    types: [enchantment]
    subtypes: [Saga]
    abilities:
      - { kind: chapter, chapters: [1, 2], effects: [{ do: gain_life, amount: 1 }] }
      - { kind: chapter, chapters: [3], effects: [{ do: gain_life, amount: 10 }] }
  - name: Free Assault
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: untap, subject: { class: { type: creature, controller: you } } }
          - { do: extra_combat, then_main: true }
players:
  A:
    battlefield: [{ card: Watchful Sentry, as: sentry }, { card: Old Tale, as: tale, counters: { lore: 1 } }]
    hand: [Free Assault]
  B: {}
steps:
  - { by: A, cast: Free Assault }
  - { resolve: all }
  - { by: A, attack: { sentry: B } }
  - { advance: main2 }
  - { by: A, attack: { sentry: B } }
  - { advance: end }
  - { expect: { B: { life: 16 }, turn: { active: A }, tale: { counters: { lore: 1 } } } }
---
name: A combat can be added straight after a combat
why: CR 500.8
cards:
  - name: Tireless Charger
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - vigilance
      - kind: triggered
        when: { event: attack, subject: this }
        effects: [{ do: extra_combat }]
        limit: once_each_turn
players:
  A: { battlefield: [{ card: Tireless Charger, as: charger }] }
  B: {}
steps:
  - { by: A, attack: { charger: B } }
  - { advance: end_combat }
  - { by: A, attack: { charger: B } }
  - { advance: main2 }
  - { expect: { B: { life: 16 }, turn: { active: A } } }
---
name: Ending the turn exiles the stack and skips to cleanup
why: CR 723.1
cards:
  - name: Free Growth
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 3, toughness: 3 }
            until: end_of_turn
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
  - { name: Free Stop, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: end_turn }] }] }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [Free Growth, { card: Free Bolt, as: bolt }] }
  B: { hand: [{ card: Free Stop, as: stop }] }
steps:
  - { by: A, cast: Free Growth, targets: [corpse] }
  - { resolve: all }
  - { by: A, attack: { corpse: B } }
  - { by: A, cast: bolt, targets: [B] }
  - { by: B, cast: stop }
  - { resolve: all }
  - expect:
      bolt: { zone: exile }
      stop: { zone: exile }
      corpse: { power: 2, attacking: false }
      B: { life: 20 }
      turn: { active: B }
---
name: A target is changed only to another legal one
why: CR 115.7a, 115.9a
cards:
  - name: Free Volley
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature }, count: 2 } }] }
  - name: Free Swerve
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: retarget, subject: { target: { type: any, zone: stack, single_target: true } }, must_change: true }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [{ card: Free Volley, as: volley }, { card: Free Doom, as: doom }]
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }], hand: [Free Swerve] }
steps:
  - { by: A, cast: volley, targets: [corpse, ogre] }
  - { refuse: { by: B, cast: Free Swerve, targets: [volley] } }
  - { resolve: all }
  - { by: A, cast: doom, targets: [ogre] }
  - { by: B, cast: Free Swerve, targets: [doom] }
  - { resolve: all }
  - { expect: { corpse: { zone: graveyard }, ogre: { zone: battlefield } } }
---
name: A target with no other legal choice stays
why: CR 115.7a
cards:
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Swerve
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: retarget, subject: { target: { type: any, zone: stack, single_target: true } }, must_change: true }
players:
  A: { hand: [{ card: Free Doom, as: doom }] }
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }], hand: [Free Swerve] }
steps:
  - { by: A, cast: doom, targets: [ogre] }
  - { by: B, cast: Free Swerve, targets: [doom] }
  - { resolve: all }
  - { expect: { ogre: { zone: graveyard } } }
---
name: New targets are optional, and are legal for the spell's controller
why: CR 115.7d
cards:
  - { name: Veiled Stag, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [hexproof] }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Redirect
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: retarget, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [{ card: Veiled Stag, as: stag }], hand: [{ card: Free Doom, as: doom }] }
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }, { card: Veiled Stag, as: stag2 }], hand: [Free Redirect] }
steps:
  - { by: A, cast: doom, targets: [ogre] }
  - { by: B, cast: Free Redirect, targets: [doom] }
  - { resolve: all }
  - { refuse: { by: B, answer: [stag2] } }
  - { by: B, answer: [stag] }
  - { expect: { stag: { zone: graveyard } } }
---
name: A player picks between two effects, of those that can be done
why: CR 608.2d
cards:
  - name: Free Dilemma
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: either
            who: { target: player }
            options: [[{ do: discard, subject: { choose: { type: any, zone: hand } } }], [{ do: lose_life, amount: 3 }]]
players:
  A: { hand: [{ card: Free Dilemma, as: dilemma }, { card: Free Dilemma, as: dilemma2 }] }
  B: { hand: [{ card: Walking Corpse, as: corpse }] }
steps:
  - { by: A, cast: dilemma, targets: [B] }
  - { resolve: all }
  - { by: B, answer: 1 }
  - { expect: { corpse: { zone: graveyard } } }
  - { by: A, cast: dilemma2, targets: [B] }
  - { resolve: all }
  - { expect: { B: { life: 17 } } }
---
name: A coin flip is won or lost, never both
why: CR 705.2
cards:
  - name: Free Gamble
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: flip, effects: [{ do: gain_life, amount: 1 }], otherwise: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    hand: [{ card: Free Gamble, as: gamble }, { card: Free Gamble, as: gamble2 }, { card: Free Gamble, as: gamble3 }]
  B: {}
steps:
  - { by: A, cast: gamble }
  - { by: A, cast: gamble2 }
  - { by: A, cast: gamble3 }
  - { resolve: all }
  - { expect: { A: { life: 23 } } }
---
name: An ability can be copied, more than once
why: CR 707.10
cards:
  - name: Single Charge
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }], limit: once }]
  - name: Free Rings
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: copy, subject: { target: { type: any, zone: stack, ability: any } }, amount: 2 }]
players:
  A: { battlefield: [{ card: Single Charge, as: charge }], hand: [Free Rings] }
  B: {}
steps:
  - { by: A, activate: charge }
  - { by: A, cast: Free Rings, targets: [charge] }
  - { resolve: all }
  - { expect: { A: { life: 23 } } }
---
name: An effect can let a land be played as it resolves, within the limit
why: CR 305.2a-b, 305.3
cards:
  - name: Free Wish
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { top: 1 }, to: exile, as: found }
          - { do: may, effects: [{ do: play, subject: { ref: found }, free: true }] }
players:
  A:
    library: [{ card: Forest, as: forest }, { card: Island, as: island }, { card: Onakke Ogre, as: ogre }]
    hand: [{ card: Free Wish, as: wish }, { card: Free Wish, as: wish2 }, { card: Free Wish, as: wish3 }]
  B: {}
steps:
  - { by: A, cast: wish }
  - { resolve: all }
  - { by: A, answer: true }
  - { by: A, cast: wish2 }
  - { resolve: all }
  - { by: A, cast: wish3 }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { A: { battlefield: [forest, ogre], exile: [island] } } }
---
name: Another player's library can be searched
why: CR 701.23a
cards:
  - name: Free Bribe
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: search, of: { target: player }, for: { type: creature }, as: found }
          - { do: move, subject: { ref: found }, to: battlefield }
          - { do: shuffle, who: { ref: target } }
players:
  A: { hand: [Free Bribe] }
  B: { library: [Forest, { card: Onakke Ogre, as: ogre }] }
steps:
  - { by: A, cast: Free Bribe, targets: [B] }
  - { resolve: all }
  - { by: A, answer: [ogre] }
  - { expect: { ogre: { controller: A, owner: B } } }
---
name: A payment can be asked once for each of something
why: CR 118.12a
cards:
  - { name: Free Gear, cost: "{0}", types: [artifact] }
  - name: Free Tax
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: may
            who: { controller_of: { target: { type: any, zone: stack } } }
            effects: [{ do: pay, mana: "{1}", amount: { per: { type: creature, controller: you } } }]
            otherwise: [{ do: counter, subject: { ref: target } }]
players:
  A: { battlefield: [3 Forest], hand: [{ card: Free Gear, as: gear }, { card: Free Gear, as: gear2 }] }
  B: { battlefield: [Walking Corpse, Onakke Ogre], hand: [{ card: Free Tax, as: tax }, { card: Free Tax, as: tax2 }] }
steps:
  - { by: A, cast: gear }
  - { by: B, cast: tax, targets: [gear] }
  - { resolve: all }
  - { by: A, answer: true }
  - { by: A, cast: gear2 }
  - { by: B, cast: tax2, targets: [gear2] }
  - { resolve: all }
  - { expect: { gear: { zone: battlefield }, gear2: { zone: graveyard } } }
---
name: Setting a life total is gaining or losing the difference
why: CR 119.5
cards:
  - name: First Joy
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: gain_life, player: you, nth: 1 }, effects: [{ do: draw, amount: 1 }] }
  - name: Free Balance
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: set_life, who: { class: player }, amount: 10 }] }]
players:
  A: { battlefield: [First Joy], life: 4, hand: [Free Balance] }
  B: {}
steps:
  - { by: A, cast: Free Balance }
  - { resolve: all }
  - { expect: { A: { life: 10, hand: 1 }, B: { life: 10 } } }
---
name: A process is repeated while its condition holds
why: CR 608.2c
cards:
  - name: Free Sifting
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: repeat
            effects: [{ do: mill, amount: 1 }]
            while: { amount: { per: { type: creature, zone: graveyard } }, is: { max: 0 } }
players:
  A: { library: [Forest, Island, Walking Corpse, { card: Swamp, as: swamp }], hand: [Free Sifting] }
  B: {}
steps:
  - { by: A, cast: Free Sifting }
  - { resolve: all }
  - { expect: { A: { library: [swamp] } } }
---
name: An X that is defined is read once
why: CR 608.2h
cards:
  - name: Free Harvest
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: where
            x: { per: { type: creature, controller: you } }
            effects:
              - { do: create, amount: { of: x }, token: { types: [creature], subtypes: [Elf], power: 1, toughness: 1 } }
              - { do: gain_life, amount: { of: x } }
players:
  A: { battlefield: [Walking Corpse, Onakke Ogre], hand: [Free Harvest] }
  B: {}
steps:
  - { by: A, cast: Free Harvest }
  - { resolve: all }
  - { expect: { A: { life: 22, battlefield: 4 } } }
---
name: A permanent enters tapped unless its controller pays
why: CR 614.1c, 119.4
cards:
  - name: Shock Vent
    types: [land]
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        unless: { do: lose_life, amount: 2 }
        enters: { tapped: true }
players:
  A: { life: 3, hand: [{ card: Shock Vent, as: vent }, { card: Shock Vent, as: vent2 }] }
  B: {}
steps:
  - { by: A, play: vent }
  - { by: A, answer: true }
  - { expect: { vent: { tapped: false }, A: { life: 1 } } }
  - { advance: { step: main1, active: A } }
  - { by: A, play: vent2 }
  - { expect: { vent2: { tapped: true }, question: none } }
---
name: An Aura that is to enter on something that it cannot enchant stays where it is
why: CR 303.4i
cards:
  - name: Free Mending
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: enchantment, zone: graveyard } }
            to: battlefield
            enters: { attached_to: { target: { type: permanent } } }
players:
  A:
    battlefield: [Walking Corpse, { card: Onakke Ogre, as: ogre }, { card: Forest, as: forest }]
    graveyard: [{ card: Oakenform, as: oakenform }]
    hand: [{ card: Free Mending, as: mending }, { card: Free Mending, as: mending2 }]
  B: {}
steps:
  - { by: A, cast: mending, targets: [forest] }
  - { resolve: all }
  - { expect: { oakenform: { zone: graveyard } } }
  - { by: A, cast: mending2, targets: [ogre] }
  - { resolve: all }
  - { expect: { oakenform: { attached_to: ogre } } }
---
name: A card goes third from the top, or to the bottom of a shorter library
why: CR 401.7
cards:
  - name: Free Delay
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: creature } }, to: library, position: top, depth: 3 }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    library: [{ card: Forest, as: forest }, { card: Island, as: island }, { card: Swamp, as: swamp }]
    hand: [{ card: Free Delay, as: delay }, { card: Free Delay, as: delay2 }]
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }], library: [{ card: Plains, as: plains }] }
steps:
  - { by: A, cast: delay, targets: [corpse] }
  - { resolve: all }
  - { by: A, cast: delay2, targets: [ogre] }
  - { resolve: all }
  - { expect: { A: { library: [forest, island, corpse, swamp] }, B: { library: [plains, ogre] } } }
---
name: A spell is countered into another zone, unless it has flashback
why: CR 701.6a, 702.34a
cards:
  - name: Echoing Jab
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: flashback, cost: { mana: "{0}" } }
      - { kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }
  - { name: Free Gear, cost: "{0}", types: [artifact] }
  - name: Free Lapse
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } }, into: { to: hand } }] }
players:
  A:
    battlefield: [{ card: Wall of Mist, as: wall }]
    graveyard: [{ card: Echoing Jab, as: jab }]
    hand: [{ card: Free Gear, as: gear }]
  B: { hand: [{ card: Free Lapse, as: lapse }, { card: Free Lapse, as: lapse2 }] }
steps:
  - { by: A, cast: gear }
  - { by: B, cast: lapse, targets: [gear] }
  - { resolve: all }
  - { by: A, cast: jab, targets: [wall] }
  - { by: B, cast: lapse2, targets: [jab] }
  - { resolve: all }
  - { expect: { gear: { zone: hand }, jab: { zone: exile } } }
---
name: An ability's discount takes only generic mana
why: CR 602.2b, 118.7a
cards:
  - name: Cheap Forge
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{2}{W}" }
        effects: [{ do: gain_life, amount: 1 }]
        discount: { per: { type: creature, controller: you } }
players:
  A:
    battlefield: [{ card: Cheap Forge, as: forge }, Walking Corpse, Onakke Ogre, Centaur Courser]
    hand: [{ card: Plains, as: plains }]
  B: {}
steps:
  - { refuse: { by: A, activate: forge } }
  - { by: A, play: plains }
  - { by: A, activate: forge }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: An additional cost can be paid any number of times
why: CR 601.2b
cards:
  - name: Rising Tithe
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: additional_cost, optional: true, repeats: true, cost: { mana: "{1}" } }
      - { kind: spell, effects: [{ do: gain_life, amount: { of: times_paid, paid: additional_cost, subject: this } }] }
players:
  A: { battlefield: [3 Plains], hand: [Rising Tithe] }
  B: {}
steps:
  - { by: A, cast: Rising Tithe, method: additional cost 2 times }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
---
name: An effect for a player's next turn does nothing before it or after
why: CR 611.2a
cards:
  - name: Free Hush
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: cant_attack }] }
            until: { next_turn_of: you }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [Free Hush] }
  B: {}
steps:
  - { by: A, cast: Free Hush, targets: [corpse] }
  - { resolve: all }
  - { by: A, attack: { corpse: B } }
  - { advance: { step: upkeep, active: A } }
  - { refuse: { by: A, attack: { corpse: B } } }
  - { advance: { step: upkeep, active: A } }
  - { by: A, attack: { corpse: B } }
---
name: Last turn's spells and life loss are remembered for one turn
why: CR 608.2i
cards:
  - name: Old Ledger
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: gain_life
            amount:
              of: sum
              amounts:
                - { of: spells_cast_last_turn, subject: you }
                - { of: life_lost_last_turn, subject: { class: opponent } }
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A: { battlefield: [{ card: Old Ledger, as: ledger }], hand: [Free Bolt] }
  B: {}
steps:
  - { by: A, cast: Free Bolt, targets: [B] }
  - { resolve: all }
  - { advance: { step: upkeep, active: B } }
  - { by: A, activate: ledger }
  - { resolve: all }
  - { expect: { A: { life: 24 } } }
  - { advance: { step: upkeep, active: A } }
  - { by: A, activate: ledger }
  - { resolve: all }
  - { expect: { A: { life: 24 } } }
---
name: The largest group that shares a creature type counts changelings
why: CR 205.3m, 702.73a
cards:
  - name: Every Shifter
    cost: "{1}"
    types: [creature]
    subtypes: [Shapeshifter]
    power: 2
    toughness: 2
    abilities: [changeling]
  - name: Free Kinship
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            amount: { of: most_alike, trait: creature_type, subject: { class: { type: creature, controller: you } } }
players:
  A: { battlefield: [Centaur Courser, Onakke Ogre, Walking Corpse, Every Shifter], hand: [Free Kinship] }
  B: {}
steps:
  - { by: A, cast: Free Kinship }
  - { resolve: all }
  - { expect: { A: { life: 23 } } }
---
name: A creature that attacks a planeswalker is not attacking its controller
why: CR 508.1b
cards:
  - name: Free Repulse
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature, attacking: you } } }] }]
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }] }
  B: { battlefield: [{ card: Vivien Reid, as: vivien }], hand: [Free Repulse] }
steps:
  - { by: A, attack: { corpse: B, ogre: vivien } }
  - { by: B, cast: Free Repulse }
  - { resolve: all }
  - { expect: { A: { battlefield: [ogre] } } }
---
name: A reflexive trigger needs no object
why: CR 603.12
cards:
  - name: Free Sequel
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: gain_life, amount: 1 }
          - { do: reflexive, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
players:
  A: { hand: [Free Sequel] }
  B: {}
steps:
  - { by: A, cast: Free Sequel }
  - { resolve: top }
  - { by: A, answer: [B] }
  - { expect: { stack: 1 } }
  - { resolve: all }
  - { expect: { B: { life: 19 } } }
---
name: New targets for a copy are judged as a set
why: CR 115.7e
cards:
  - name: Give and Take
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: put_counters, counter: "+1/+1", amount: 1, subject: { target: { type: creature } } }
          - { do: tap, subject: { target: { type: creature }, as: second, other: true } }
  - name: Echoing Word
    cost: "{0}"
    types: [instant]
    abilities:
      [{ kind: spell, effects: [{ do: copy, subject: { target: { type: instant, zone: stack } }, new_targets: true }] }]
players:
  A: { battlefield: [Walking Corpse, Centaur Courser, Onakke Ogre], hand: [Give and Take, Echoing Word] }
  B: {}
steps:
  - { by: A, cast: Give and Take, targets: [Walking Corpse, Centaur Courser] }
  - { by: A, cast: Echoing Word }
  - resolve: all
  - refuse: { by: A, answer: [Onakke Ogre, Onakke Ogre] }
  - { by: A, answer: [Centaur Courser, Walking Corpse] }
  - expect: { Walking Corpse: { tapped: true, power: 3 }, Centaur Courser: { tapped: true, power: 4 } }
