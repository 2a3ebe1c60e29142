name: Different values are counted once each
why: CR 205.2a, 201.2b, 305.6
cards:
  - { name: Two Tone, cost: "{W}{U}", types: [creature], power: 1, toughness: 1 }
  - name: Split Ember
    cost: "{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
    layout: split
    back:
      name: Split Frost
      cost: "{2}{U}"
      types: [sorcery]
      abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
  - name: Free Census
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: put_counters
            subject: { target: { type: creature } }
            counter: name
            amount: { per: { type: creature, controller: you }, distinct: name }
          - do: put_counters
            subject: { ref: target }
            counter: power
            amount: { per: { type: creature, controller: you }, distinct: power }
          - do: put_counters
            subject: { ref: target }
            counter: value
            amount: { per: { type: creature, controller: you }, distinct: mana_value }
          - do: put_counters
            subject: { ref: target }
            counter: hue
            amount: { per: { type: creature, controller: you }, distinct: color }
          - do: put_counters
            subject: { ref: target }
            counter: type
            amount: { per: { type: any, zone: graveyard }, distinct: card_type }
          - do: put_counters
            subject: { ref: target }
            counter: domain
            amount: { per: { type: land }, distinct: basic_land_type }
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - Walking Corpse
      - Field Creeper
      - Onakke Ogre
      - Two Tone
      - 2 Forest
      - Island
    graveyard: [Field Creeper, Split Ember]
    hand: [Free Census]
  B: {}
steps:
  - { by: A, cast: Free Census, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { counters: { name: 4, power: 3, value: 2, hue: 4, type: 4, domain: 2 } } } }
---
name: Players and an object's colours can be counted, and the starting life total read
why: CR 102.2, 105.2, 103.4
cards:
  - { name: Two Tone, cost: "{W}{U}", types: [creature], power: 1, toughness: 1 }
  - name: Free Tally
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: put_counters
            subject: { target: { type: creature } }
            counter: foe
            amount: { of: members, subject: { class: opponent } }
          - do: put_counters
            subject: { ref: target }
            counter: hue
            amount: { of: colors, subject: { ref: target } }
          - { do: gain_life, amount: { of: starting_life, subject: you } }
players:
  A: { battlefield: [{ card: Two Tone, as: tone }], life: 5, hand: [Free Tally] }
  B: {}
  C: {}
steps:
  - { by: A, cast: Free Tally, targets: [tone] }
  - { resolve: all }
  - { expect: { tone: { counters: { foe: 2, hue: 2 } }, A: { life: 25 } } }
---
name: Devotion counts symbols once each, hybrid and Phyrexian included
why: CR 700.5
cards:
  - { name: Mixed Idol, cost: "{1}{G/W}{G/P}{2/G}", types: [creature], power: 1, toughness: 1 }
  - name: Free Prayer
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: devotion, colors: [green, white] } }] }]
players:
  A: { battlefield: [Mixed Idol, Colossal Dreadmaw, Walking Corpse, Rustwing Falcon], hand: [Free Prayer] }
  B: { battlefield: [Centaur Courser] }
steps:
  - { by: A, cast: Free Prayer }
  - { resolve: all }
  - { expect: { A: { life: 26 } } }
---
name: This turn's events are counted, and forgotten with the turn
why: CR 700.4
cards:
  - name: Free Theft
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
  - name: Free Toll
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            amount:
              of: happened
              event:
                event: move
                subject: { class: { type: creature, controller: you } }
                from: battlefield
                to: graveyard
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Onakke Ogre, as: ogre }
      - { card: Marauder's Axe, as: axe }
    hand:
      - Free Theft
      - { card: Free Doom, as: doom }
      - { card: Free Doom, as: doom2 }
      - { card: Free Doom, as: doom3 }
      - Free Bounce
      - { card: Free Toll, as: toll }
      - { card: Free Toll, as: toll2 }
  B: { battlefield: [{ card: Centaur Courser, as: courser }] }
steps:
  - { by: A, cast: Free Theft, targets: [courser] }
  - { resolve: all }
  - { by: A, cast: doom, targets: [courser] }
  - { resolve: all }
  - { by: A, cast: doom2, targets: [corpse] }
  - { resolve: all }
  - { by: A, cast: doom3, targets: [axe] }
  - { resolve: all }
  - { by: A, cast: Free Bounce, targets: [ogre] }
  - { resolve: all }
  - { by: A, cast: toll }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
  - { advance: { step: upkeep, active: B } }
  - { by: A, cast: toll2 }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
---
name: The amounts of this turn's events can be totalled
why: CR 120.3
cards:
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
  - name: Free Ping
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
  - name: Free Drain
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_life, who: { target: player }, amount: 1 }] }]
  - name: Free Redress
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { of: happened, total: true, event: { event: damage, subject: you } } }]
players:
  A: { hand: [Free Redress] }
  B: { hand: [Free Bolt, Free Ping, Free Drain] }
steps:
  - { by: B, cast: Free Bolt, targets: [A] }
  - { resolve: all }
  - { by: B, cast: Free Ping, targets: [A] }
  - { resolve: all }
  - { by: B, cast: Free Drain, targets: [A] }
  - { resolve: all }
  - { by: A, cast: Free Redress }
  - { resolve: all }
  - { expect: { A: { life: 19 } } }
---
name: What entered this turn is judged as it entered
why: CR 608.2i
cards:
  - { name: Small Newt, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [evolve] }
  - name: Free Theft
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
  - name: Free Welcome
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: gain_life
            amount:
              of: happened
              event: { event: move, subject: { class: { type: creature, controller: you } }, to: battlefield }
players:
  A: { hand: [{ card: Small Newt, as: newt }, { card: Free Welcome, as: welcome2 }] }
  B: { hand: [Free Theft, { card: Free Welcome, as: welcome }] }
steps:
  - { by: A, cast: newt }
  - { resolve: all }
  - { by: B, cast: Free Theft, targets: [newt] }
  - { resolve: all }
  - { by: B, cast: welcome }
  - { resolve: all }
  - { by: A, cast: welcome2 }
  - { resolve: all }
  - { expect: { A: { life: 21 }, B: { life: 20 } } }
---
name: An ability counts its own resolutions this turn
why: CR 608.2
cards:
  - name: Rising Chime
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: { of: resolutions } }] }]
  - name: Free Stifle
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack, ability: any } } }] }
players:
  A: { battlefield: [{ card: Rising Chime, as: chime }, { card: Rising Chime, as: chime2 }] }
  B: { hand: [Free Stifle] }
steps:
  - { by: A, activate: chime }
  - { by: A, activate: chime }
  - { by: A, activate: chime }
  - { by: B, cast: Free Stifle, targets: [chime] }
  - { resolve: all }
  - { by: A, activate: chime2 }
  - { resolve: all }
  - { expect: { A: { life: 24 } } }
  - { advance: { step: upkeep, active: B } }
  - { by: A, activate: chime }
  - { resolve: all }
  - { expect: { A: { life: 25 } } }
---
name: Excess damage allows for damage that is already marked
why: CR 120.4a
cards:
  - name: Free Overkill
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: damage, amount: 5, subject: { target: { type: creature } }, as: hit }
          - { do: gain_life, amount: { of: excess_damage, ref: hit } }
players:
  A: { hand: [{ card: Free Overkill, as: overkill }, { card: Free Overkill, as: overkill2 }] }
  B: { battlefield: [{ card: Centaur Courser, as: courser, damage: 1 }, { card: Colossal Dreadmaw, as: dreadmaw }] }
steps:
  - { by: A, cast: overkill, targets: [courser] }
  - { resolve: all }
  - { by: A, cast: overkill2, targets: [dreadmaw] }
  - { resolve: all }
  - { expect: { A: { life: 23 } } }
---
name: A static ability that counts this turn's arrivals counts its own at once
why: CR 611.3a
cards:
  - name: Late Guest
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: static
        subject: this
        while:
          amount: { of: happened, event: { event: move, to: battlefield, subject: { class: { type: creature } } } }
          is: { min: 1 }
        change: { power: 2, toughness: 2 }
players:
  A: { hand: [Late Guest] }
  B: {}
steps:
  - { by: A, cast: Late Guest }
  - resolve: all
  - expect: { Late Guest: { power: 3 } }
