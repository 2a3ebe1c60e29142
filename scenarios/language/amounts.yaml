name: A pump takes a fixed amount
why: CR 613.4c
cards:
  - name: Pump by Two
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
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Pump by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Pump by Two, targets: [wall] }
  - resolve: all
  - expect:
      wall: { power: 2, toughness: 7 }
---
name: A pump takes an amount for each permanent, read for the spell's controller
why: CR 613.4c, 109.5 and 608.2h
cards:
  - name: Pump per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change:
              power: { per: { type: land, controller: you } }
              toughness: { per: { type: land, controller: you } }
            until: end_of_turn
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Pump per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Pump per Land, targets: [wall] }
  - resolve: all
  - expect:
      wall: { power: 3, toughness: 8 }
---
name: A pump takes a derived amount, read for the spell's controller
why: CR 613.4c, 109.5 and 608.2h
cards:
  - name: Pump by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change:
              power: { of: power, subject: { class: { type: creature, controller: you } } }
              toughness: { of: power, subject: { class: { type: creature, controller: you } } }
            until: end_of_turn
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Pump by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Pump by Power, targets: [wall] }
  - resolve: all
  - expect:
      wall: { power: 4, toughness: 9 }
---
name: Damage takes a fixed amount
why: CR 120.3a
cards:
  - name: Damage by Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Damage by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Damage by Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: Damage takes an amount for each permanent, read for the spell's controller
why: CR 120.3a, 109.5 and 608.2h
cards:
  - name: Damage per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: damage, amount: { per: { type: land, controller: you } }, subject: { target: any } }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Damage per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Damage per Land, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
---
name: Damage takes a derived amount, read for the spell's controller
why: CR 120.3a, 109.5 and 608.2h
cards:
  - name: Damage by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: damage
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
            subject: { target: any }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Damage by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Damage by Power, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 16 }
---
name: Life gain takes a fixed amount
why: CR 119.3
cards:
  - name: Gain by Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, who: { target: player }, amount: 2 }] }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Gain by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Gain by Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 22 }
      A: { life: 20 }
---
name: Life gain takes an amount for each permanent, read for the spell's controller
why: CR 119.3, 109.5 and 608.2h
cards:
  - name: Gain per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, who: { target: player }, amount: { per: { type: land, controller: you } } }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Gain per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Gain per Land, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 23 }
      A: { life: 20 }
---
name: Life gain takes a derived amount, read for the spell's controller
why: CR 119.3, 109.5 and 608.2h
cards:
  - name: Gain by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            who: { target: player }
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Gain by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Gain by Power, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 24 }
      A: { life: 20 }
---
name: Life loss takes a fixed amount
why: CR 119.3
cards:
  - name: Lose by Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_life, who: { target: player }, amount: 2 }] }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Lose by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Lose by Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
      A: { life: 20 }
---
name: Life loss takes an amount for each permanent, read for the spell's controller
why: CR 119.3, 109.5 and 608.2h
cards:
  - name: Lose per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: lose_life, who: { target: player }, amount: { per: { type: land, controller: you } } }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Lose per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Lose per Land, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
      A: { life: 20 }
---
name: Life loss takes a derived amount, read for the spell's controller
why: CR 119.3, 109.5 and 608.2h
cards:
  - name: Lose by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: lose_life
            who: { target: player }
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Lose by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Lose by Power, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 16 }
      A: { life: 20 }
---
name: A draw takes a fixed amount
why: CR 121.2
cards:
  - name: Draw by Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, who: { target: player }, amount: 2 }] }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Draw by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
    hand:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
      - Plains
steps:
  - { by: A, cast: Draw by Two, targets: [B] }
  - resolve: all
  - expect:
      B: { hand: 7 }
---
name: A draw takes an amount for each permanent, read for the spell's controller
why: CR 121.2, 109.5 and 608.2h
cards:
  - name: Draw per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: draw, who: { target: player }, amount: { per: { type: land, controller: you } } }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Draw per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
    hand:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
      - Plains
steps:
  - { by: A, cast: Draw per Land, targets: [B] }
  - resolve: all
  - expect:
      B: { hand: 8 }
---
name: A draw takes a derived amount, read for the spell's controller
why: CR 121.2, 109.5 and 608.2h
cards:
  - name: Draw by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: draw
            who: { target: player }
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Draw by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
    hand:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
      - Plains
steps:
  - { by: A, cast: Draw by Power, targets: [B] }
  - resolve: all
  - expect:
      B: { hand: 9 }
---
name: A discard takes a fixed amount
why: CR 701.9a
cards:
  - name: Discard by Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand }, count: 2 }, who: { target: player } }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Discard by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
    hand:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
      - Plains
steps:
  - { by: A, cast: Discard by Two, targets: [B] }
  - resolve: all
  - { by: B, answer: [forest, island] }
  - expect:
      B: { hand: 3, graveyard: 2 }
---
name: A discard takes an amount for each permanent, read for the spell's controller
why: CR 701.9a, 109.5 and 608.2h
cards:
  - name: Discard per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: discard
            subject: { choose: { type: any, zone: hand }, count: { per: { type: land, controller: you } } }
            who: { target: player }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Discard per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
    hand:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
      - Plains
steps:
  - { by: A, cast: Discard per Land, targets: [B] }
  - resolve: all
  - { by: B, answer: [forest, island, swamp] }
  - expect:
      B: { hand: 2, graveyard: 3 }
---
name: A discard takes a derived amount, read for the spell's controller
why: CR 701.9a, 109.5 and 608.2h
cards:
  - name: Discard by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: discard
            subject:
              choose: { type: any, zone: hand }
              count: { of: power, subject: { class: { type: creature, controller: you } } }
            who: { target: player }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Discard by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
    hand:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
      - Plains
steps:
  - { by: A, cast: Discard by Power, targets: [B] }
  - resolve: all
  - { by: B, answer: [forest, island, swamp, mountain] }
  - expect:
      B: { hand: 1, graveyard: 4 }
---
name: Milling takes a fixed amount
why: CR 701.17a
cards:
  - name: Mill by Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: mill, who: { target: player }, amount: 2 }] }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Mill by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Mill by Two, targets: [B] }
  - resolve: all
  - expect:
      B: { graveyard: 2 }
---
name: Milling takes an amount for each permanent, read for the spell's controller
why: CR 701.17a, 109.5 and 608.2h
cards:
  - name: Mill per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: mill, who: { target: player }, amount: { per: { type: land, controller: you } } }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Mill per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Mill per Land, targets: [B] }
  - resolve: all
  - expect:
      B: { graveyard: 3 }
---
name: Milling takes a derived amount, read for the spell's controller
why: CR 701.17a, 109.5 and 608.2h
cards:
  - name: Mill by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: mill
            who: { target: player }
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Mill by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Mill by Power, targets: [B] }
  - resolve: all
  - expect:
      B: { graveyard: 4 }
---
name: Putting counters takes a fixed amount
why: CR 122.1a
cards:
  - name: Counters by Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, counter: +1/+1, amount: 2, subject: { target: { type: creature } } }]
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Counters by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Counters by Two, targets: [wall] }
  - resolve: all
  - expect:
      wall: { counters: { +1/+1: 2 } }
---
name: Putting counters takes an amount for each permanent, read for the spell's controller
why: CR 122.1a, 109.5 and 608.2h
cards:
  - name: Counters per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: put_counters
            counter: +1/+1
            amount: { per: { type: land, controller: you } }
            subject: { target: { type: creature } }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Counters per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Counters per Land, targets: [wall] }
  - resolve: all
  - expect:
      wall: { counters: { +1/+1: 3 } }
---
name: Putting counters takes a derived amount, read for the spell's controller
why: CR 122.1a, 109.5 and 608.2h
cards:
  - name: Counters by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: put_counters
            counter: +1/+1
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
            subject: { target: { type: creature } }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Counters by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Counters by Power, targets: [wall] }
  - resolve: all
  - expect:
      wall: { counters: { +1/+1: 4 } }
---
name: Creating tokens takes a fixed amount
why: CR 701.7a
cards:
  - name: Tokens by Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            who: { target: player }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Tokens by Two]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Tokens by Two, targets: [B] }
  - resolve: all
  - expect:
      B: { controls: { Soldier: 2 } }
---
name: Creating tokens takes an amount for each permanent, read for the spell's controller
why: CR 701.7a, 109.5 and 608.2h
cards:
  - name: Tokens per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: { per: { type: land, controller: you } }
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            who: { target: player }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Tokens per Land]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Tokens per Land, targets: [B] }
  - resolve: all
  - expect:
      B: { controls: { Soldier: 3 } }
---
name: Creating tokens takes a derived amount, read for the spell's controller
why: CR 701.7a, 109.5 and 608.2h
cards:
  - name: Tokens by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
            who: { target: player }
players:
  A:
    battlefield: [3 Plains, { card: Onakke Ogre, as: ogre }]
    hand: [Tokens by Power]
  B:
    battlefield: [Plains, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: Tokens by Power, targets: [B] }
  - resolve: all
  - expect:
      B: { controls: { Soldier: 4 } }
---
name: Each creature is pumped by its own controller's number
why: CR 608.2f and 608.2h
cards:
  - name: Pump by Own Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature } }
            change: { power: { per: { type: land, controller: { controller_of: each } } }, toughness: 0 }
            until: end_of_turn
players:
  A:
    battlefield: [Plains, { card: Walking Corpse, as: corpse }]
    hand: [Pump by Own Lands]
  B:
    battlefield: [2 Plains, { card: Walking Corpse, as: corpse2 }]
steps:
  - { by: A, cast: Pump by Own Lands }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 2 }
      corpse2: { power: 4, toughness: 2 }
---
name: Each player is dealt damage by their own number
why: CR 608.2f and 608.2h
cards:
  - name: Damage by Own Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: damage, amount: { per: { type: land, controller: each } }, subject: { class: player } }]
players:
  A:
    battlefield: [Plains]
    hand: [Damage by Own Lands]
  B:
    battlefield: [2 Plains]
steps:
  - { by: A, cast: Damage by Own Lands }
  - resolve: all
  - expect:
      A: { life: 19 }
      B: { life: 18 }
---
name: Each player gains life by their own number
why: CR 608.2f and 608.2h
cards:
  - name: Gain by Own Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, who: { class: player }, amount: { per: { type: land, controller: each } } }]
players:
  A:
    battlefield: [Plains]
    hand: [Gain by Own Lands]
  B:
    battlefield: [2 Plains]
steps:
  - { by: A, cast: Gain by Own Lands }
  - resolve: all
  - expect:
      A: { life: 21 }
      B: { life: 22 }
---
name: Each player loses life by their own number
why: CR 608.2f and 608.2h
cards:
  - name: Lose by Own Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: lose_life, who: { class: player }, amount: { per: { type: land, controller: each } } }]
players:
  A:
    battlefield: [Plains]
    hand: [Lose by Own Lands]
  B:
    battlefield: [2 Plains]
steps:
  - { by: A, cast: Lose by Own Lands }
  - resolve: all
  - expect:
      A: { life: 19 }
      B: { life: 18 }
---
name: Each player draws by their own number
why: CR 608.2f and 608.2h
cards:
  - name: Draw by Own Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: draw, who: { class: player }, amount: { per: { type: land, controller: each } } }]
players:
  A:
    battlefield: [Plains]
    hand: [Draw by Own Lands]
  B:
    battlefield: [2 Plains]
steps:
  - { by: A, cast: Draw by Own Lands }
  - resolve: all
  - expect:
      A: { hand: 1 }
      B: { hand: 2 }
---
name: Each player discards by their own number
why: CR 608.2f and 608.2h
cards:
  - name: Discard by Own Lands
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: discard
            subject: { choose: { type: any, zone: hand }, count: { per: { type: land, controller: each } } }
            who: { class: player }
players:
  A:
    battlefield: [Plains]
    hand: [{ card: Forest, as: forest }, { card: Island, as: island }, Discard by Own Lands]
  B:
    battlefield: [2 Plains]
    hand: [{ card: Swamp, as: swamp }, { card: Mountain, as: mountain }, Island]
steps:
  - { by: A, cast: Discard by Own Lands }
  - resolve: all
  - { by: A, answer: [forest] }
  - { by: B, answer: [swamp, mountain] }
  - expect:
      A: { hand: 1 }
      B: { hand: 1 }
---
name: Each player loses half of their own life, rounded as the card says
why: CR 107.1a and 608.2f
cards:
  - name: Halve Up
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: lose_life
            who: { class: player }
            amount: { of: half, round: up, amount: { of: life, subject: each } }
  - name: Halve Down
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: lose_life
            who: { class: player }
            amount: { of: half, round: down, amount: { of: life, subject: each } }
players:
  A:
    life: 7
    hand: [Halve Up, Halve Down]
  B:
    life: 19
steps:
  - { by: A, cast: Halve Up }
  - resolve: all
  - expect:
      A: { life: 3 }
      B: { life: 9 }
  - { by: A, cast: Halve Down }
  - resolve: all
  - expect:
      A: { life: 2 }
      B: { life: 5 }
---
name: The number can be the target's while the controller acts
why: CR 608.2h
cards:
  - name: Gain by Their Hand
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { per: { type: any, zone: hand, owner: { target: player } }, times: 2 } }]
players:
  A:
    hand: [Gain by Their Hand]
  B:
    hand: [3 Forest]
steps:
  - { by: A, cast: Gain by Their Hand, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 26 }
      B: { life: 20 }
---
name: A class is pumped by a count, once for all of it
why: CR 608.2h and 611.2d
cards:
  - name: Class Pump per Creature
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: you } }
            change:
              power: { per: { type: creature, controller: you } }
              toughness: { per: { type: creature, controller: you } }
            until: end_of_turn
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Class Pump per Creature, Bounce One]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Class Pump per Creature }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
      courser: { power: 5, toughness: 5 }
      spider: { power: 2, toughness: 4 }
  - { by: A, cast: Bounce One, targets: [courser] }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4 }
---
name: A class is pumped by a derived amount that the pump itself would change
why: CR 608.2h and 611.2d
cards:
  - name: Class Pump by Greatest
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: you } }
            change:
              power: { of: power, subject: { class: { type: creature, controller: you } }, take: greatest }
              toughness: 0
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Class Pump by Greatest]
  B: {}
steps:
  - { by: A, cast: Class Pump by Greatest }
  - resolve: all
  - expect:
      corpse: { power: 5, toughness: 2 }
      courser: { power: 6, toughness: 3 }
---
name: Each member of a class can be pumped by its own power
why: CR 608.2f and 611.2d
cards:
  - name: Double Powers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: you } }
            change: { power: { of: power, subject: each }, toughness: 0 }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Double Powers]
  B: {}
steps:
  - { by: A, cast: Double Powers }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 2 }
      courser: { power: 6, toughness: 3 }
---
name: A negative multiplier shrinks
why: CR 613.4c
cards:
  - name: Shrink per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change:
              power: { per: { type: land, controller: you }, times: -1 }
              toughness: { per: { type: land, controller: you }, times: -1 }
            until: end_of_turn
players:
  A:
    battlefield: [2 Swamp]
    hand: [Shrink per Land]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Shrink per Land, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 1, toughness: 1 }
---
name: An amount is read on resolution, and not on casting
why: CR 608.2h
cards:
  - name: Damage per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: damage, amount: { per: { type: land, controller: you } }, subject: { target: any } }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [3 Plains, { card: Forest, as: forest }]
    hand: [Damage per Land]
  B:
    hand: [Destroy One]
steps:
  - { by: A, cast: Damage per Land, targets: [B] }
  - { by: B, cast: Destroy One, targets: [forest] }
  - resolve: all
  - expect:
      B: { life: 17 }
---
name: A resolved amount stays as it was read, while a static one is live
why: CR 611.2d and 611.3a
cards:
  - name: Landed Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - kind: static
        subject: attached
        change: { power: { per: { type: land, controller: you } }, toughness: { per: { type: land, controller: you } } }
  - name: Pump per Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change:
              power: { per: { type: land, controller: you } }
              toughness: { per: { type: land, controller: you } }
            until: end_of_turn
players:
  A:
    battlefield:
      - Plains
      - { card: Walking Corpse, as: corpse }
      - { card: Walking Corpse, as: corpse2 }
      - { card: Landed Aura, attached_to: corpse2 }
    hand: [{ card: Forest, as: forest }, Pump per Land]
  B: {}
steps:
  - { by: A, cast: Pump per Land, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
      corpse2: { power: 3, toughness: 3 }
  - { by: A, play: forest }
  - expect:
      corpse: { power: 3, toughness: 3 }
      corpse2: { power: 4, toughness: 4 }
---
name: A static derived amount follows life and hand size
why: CR 611.3a
cards:
  - name: Life Avatar
    cost: "{0}"
    types: [creature]
    power: "*"
    toughness: "*"
    abilities:
      - kind: static
        subject: this
        change: { base: { power: { of: life, subject: you }, toughness: { of: life, subject: you } } }
        defining: true
  - name: Hand Avatar
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: static, subject: this, change: { power: { per: { type: any, zone: hand, owner: you } }, toughness: 0 } }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [Life Avatar, Hand Avatar]
    hand: [Gain Three, Draw Two]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      Life Avatar: { power: 23, toughness: 23 }
  - { by: A, cast: Draw Two }
  - resolve: all
  - expect:
      Hand Avatar: { power: 3, toughness: 1 }
---
name: A static derived amount follows a player's counters
why: CR 611.3a and 122.1
cards:
  - name: Poison Avatar
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: static
        subject: this
        change: { power: { of: counters, subject: you, counter: poison }, toughness: 0 }
  - name: Nine Poison
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: put_counters, counter: poison, amount: 9, subject: { target: player } }] }
players:
  A:
    battlefield: [Poison Avatar]
  B:
    hand: [Nine Poison]
steps:
  - { by: B, cast: Nine Poison, targets: [A] }
  - resolve: all
  - expect:
      Poison Avatar: { power: 10, toughness: 1 }
---
name: Life gained this turn is a total that losses do not reduce, read once
why: CR 608.2h
cards:
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Shrink by Gains
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: { of: life_gained, subject: you, times: -1 }, toughness: 0 }
            until: end_of_turn
players:
  A:
    hand: [2 Gain Three, Shrink by Gains]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
    hand: [Deal Two]
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - { by: B, cast: Deal Two, targets: [A] }
  - resolve: all
  - { by: A, cast: Shrink by Gains, targets: [dreadmaw] }
  - resolve: all
  - expect:
      dreadmaw: { power: 3, toughness: 6 }
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      dreadmaw: { power: 3, toughness: 6 }
---
name: Life lost this turn counts damage, and several players' numbers add up
why: CR 120.3a and 608.2h
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Lose Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_life, who: { target: player }, amount: 3 }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Gain by Losses
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: life_lost, subject: { class: opponent } } }] }]
players:
  A:
    hand: [Deal Two, Lose Three, Gain by Losses]
  B:
    hand: [Gain Three]
  C: {}
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - { by: A, cast: Lose Three, targets: [C] }
  - resolve: all
  - { by: B, cast: Gain Three }
  - resolve: all
  - { by: A, cast: Gain by Losses }
  - resolve: all
  - expect:
      A: { life: 25 }
---
name: Cards drawn and spells cast this turn are counted, this spell included
why: CR 608.2i and 601.2i
cards:
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
  - name: Gain by Study
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            amount:
              of: sum
              amounts: [{ of: cards_drawn, subject: you, times: 10 }, { of: spells_cast, subject: you }]
players:
  A:
    hand: [Draw Two, Gain by Study]
  B:
    hand: [Draw Two]
steps:
  - { by: A, cast: Draw Two }
  - resolve: all
  - { by: B, cast: Draw Two }
  - resolve: all
  - { by: A, cast: Gain by Study }
  - resolve: all
  - expect:
      A: { life: 42 }
---
name: Toughness, mana value and the least of several can be read
why: CR 608.2h and 202.3
cards:
  - name: Gain by Measures
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            amount: { of: toughness, subject: { class: { type: creature, controller: you } }, take: least }
          - do: lose_life
            who: { class: opponent }
            amount: { of: mana_value, subject: { class: { type: creature, controller: you } } }
players:
  A:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Wall of Mist, as: wall }]
    hand: [Gain by Measures]
  B: {}
steps:
  - { by: A, cast: Gain by Measures }
  - resolve: all
  - expect:
      A: { life: 24 }
      B: { life: 14 }
---
name: Counters on a source that was sacrificed are read as they last were
why: CR 608.2h
cards:
  - name: Charge Bomb
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { actions: [{ do: sacrifice, subject: this }] }
        effects: [{ do: damage, amount: { of: counters, subject: this, counter: charge }, subject: { target: any } }]
players:
  A:
    battlefield: [{ card: Charge Bomb, counters: { charge: 3 } }]
  B: {}
steps:
  - { by: A, activate: Charge Bomb, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
---
name: A count can be of different names
why: CR 201.2b
cards:
  - name: Gain by Names
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: gain_life, amount: { per: { type: land, controller: you }, distinct: name } }] }
players:
  A:
    battlefield: [3 Forest, 2 Island]
    hand: [Gain by Names]
  B: {}
steps:
  - { by: A, cast: Gain by Names }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A negative amount counts as zero
why: CR 107.1b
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
  - name: Gain by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            who: { target: player }
            amount: { of: power, subject: { class: { type: creature, controller: you } } }
  - name: Pump by Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change:
              power: { of: power, subject: { class: { type: creature, controller: you } } }
              toughness: { of: power, subject: { class: { type: creature, controller: you } } }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
    hand: [Minus Power, Gain by Power, Pump by Power]
  B: {}
steps:
  - { by: A, cast: Minus Power, targets: [ogre] }
  - resolve: all
  - { by: A, cast: Gain by Power, targets: [A] }
  - resolve: all
  - { by: A, cast: Pump by Power, targets: [ogre] }
  - resolve: all
  - expect:
      A: { life: 20 }
      ogre: { power: -1, toughness: 2 }
---
name: A difference that would be negative counts as zero
why: CR 107.1b
cards:
  - name: Gain the Gap
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            amount:
              of: sum
              amounts: [{ of: life, subject: { class: opponent } }, { of: life, subject: you, times: -1 }]
players:
  A:
    life: 15
    hand: [Gain the Gap]
  B:
    hand: [Gain the Gap]
steps:
  - { by: B, cast: Gain the Gap }
  - resolve: all
  - { by: A, cast: Gain the Gap }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 20 }
---
name: '"Destroyed this way" counts only what really was'
why: CR 608.2c and 702.12b
cards:
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
  - name: Sweep and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: destroy, subject: { class: { type: creature } }, as: destroyed }
          - { do: gain_life, amount: { of: this_way, ref: destroyed } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    graveyard: [{ card: Onakke Ogre, as: ogre }]
    hand: [Sweep and Gain]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, Sturdy Bear]
steps:
  - { by: A, cast: Sweep and Gain }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: '"Milled this way" can count one kind of card, and not earlier ones'
why: CR 608.2c and 701.17c
cards:
  - name: Mill and Draw
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: mill, who: { target: player }, amount: 3, as: milled }
          - { do: draw, amount: { of: this_way, ref: milled, matches: { type: land } } }
players:
  A:
    hand: [Mill and Draw]
  B:
    library: [Forest, { card: Walking Corpse, as: corpse }, Island, Swamp]
    graveyard: [Mountain]
steps:
  - { by: A, cast: Mill and Draw, targets: [B] }
  - resolve: all
  - expect:
      A: { hand: 2 }
---
name: '"Life lost this way" adds up every player''s, as replaced'
why: CR 608.2c and 614.6
cards:
  - name: Loss Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: lose_life, player: opponent }, amount: { of: event, times: 2 } }]
  - name: Drain Each
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: lose_life, who: { class: opponent }, amount: 2, as: lost }
          - { do: gain_life, amount: { of: this_way, ref: lost } }
players:
  A:
    battlefield: [Loss Doubler]
    hand: [Drain Each]
  B: {}
  C: {}
steps:
  - { by: A, cast: Drain Each }
  - resolve: all
  - expect:
      A: { life: 28 }
      B: { life: 16 }
      C: { life: 16 }
---
name: '"Damage dealt this way" leaves out what was prevented'
why: CR 608.2c and 615.6
cards:
  - name: Prevent One
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: damage, subject: { class: [you, { type: creature, controller: you }] } }
        prevent: 1
  - name: Burn and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: 3, subject: { target: any }, as: dealt }
          - { do: gain_life, amount: { of: this_way, ref: dealt } }
players:
  A:
    hand: [Burn and Gain]
  B:
    battlefield: [Prevent One]
steps:
  - { by: A, cast: Burn and Gain, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 18 }
---
name: '"Discarded this way" is as many as there were'
why: CR 608.2c and 609.3
cards:
  - name: Discard Three and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: discard
            subject: { choose: { type: any, zone: hand }, count: 3 }
            who: { target: player }
            as: discarded
          - { do: gain_life, amount: { of: this_way, ref: discarded } }
players:
  A:
    hand: [Discard Three and Gain]
  B:
    hand: [2 Forest]
steps:
  - { by: A, cast: Discard Three and Gain, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: '"Drawn this way" leaves out a draw that was replaced'
why: CR 614.11b
cards:
  - name: Optional Life for Draws
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: draw, player: you }
        optional: true
        instead: [{ do: gain_life, amount: 2 }]
  - name: Draw and Gain
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: draw, amount: 2, as: drawn }
          - { do: lose_life, who: { class: opponent }, amount: { of: this_way, ref: drawn } }
players:
  A:
    battlefield: [Optional Life for Draws]
    hand: [Draw and Gain]
  B: {}
steps:
  - { by: A, cast: Draw and Gain }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: false }
  - expect:
      B: { life: 19 }
---
name: Each player's "this way" can be their own
why: CR 608.2c and 608.2f
cards:
  - name: Wheel for All
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: discard
            subject: { class: { type: any, zone: hand, owner: each } }
            who: { class: player }
            as: discarded
          - { do: draw, who: { class: player }, amount: { of: this_way, ref: discarded, matches: { owner: each } } }
players:
  A:
    hand: [Forest, Wheel for All]
  B:
    hand: [3 Forest]
steps:
  - { by: A, cast: Wheel for All }
  - resolve: all
  - expect:
      A: { hand: [Plains] }
      B: { hand: [3 Plains] }
---
name: '"This way" reads what a cost did'
why: CR 400.7j and 601.2h
cards:
  - name: Offer Any Number
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: sacrifice, subject: { choose: { type: creature }, count: any }, as: offered }] }
      - { kind: spell, effects: [{ do: gain_life, amount: { of: this_way, ref: offered, times: 2 } }] }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
    hand: [Offer Any Number]
  B: {}
steps:
  - { by: A, cast: Offer Any Number, pay: [corpse, ogre] }
  - resolve: all
  - expect:
      A: { life: 24 }
---
name: Each resolution has its own "this way"
why: CR 608.2c
cards:
  - name: Milling Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: mill, amount: 2, as: milled }, { do: gain_life, amount: { of: this_way, ref: milled } }]
players:
  A:
    battlefield: [Milling Relic]
    library: [3 Forest]
  B: {}
steps:
  - { by: A, activate: Milling Relic }
  - { by: A, activate: Milling Relic }
  - resolve: top
  - expect:
      A: { life: 22 }
  - resolve: top
  - expect:
      A: { life: 23 }
---
name: A Vehicle that is not a creature has no power to read
why: CR 208.3
cards:
  - { name: Parked Wagon, cost: "{0}", types: [artifact], subtypes: [Vehicle], power: 5, toughness: 5 }
  - name: Weigh Up
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { of: power, subject: { class: { type: permanent } } } }]
players:
  A:
    battlefield: [Parked Wagon, Walking Corpse]
    hand: [Weigh Up]
  B: {}
steps:
  - { by: A, cast: Weigh Up }
  - resolve: all
  - expect:
      A: { life: 22 }
