name: A trigger can wait for a player's second spell of the turn
why: CR 603.2
cards:
  - name: Double Timer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: triggered, when: { event: cast, player: you, nth: 2 }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
  - { name: Free Gear, cost: "{0}", types: [artifact] }
players:
  A: { hand: [Double Timer, { card: Free Gear, as: gear }, { card: Free Gear, as: gear2 }] }
  B: { hand: [Free Insight] }
steps:
  - { by: A, cast: Double Timer }
  - { resolve: all }
  - { by: B, cast: Free Insight }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, cast: gear }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
  - { by: A, cast: gear2 }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: The second card drawn triggers once, though several are drawn together
why: CR 121.2
cards:
  - name: Deep Reader
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: triggered, when: { event: draw, player: you, nth: 2 }, effects: [{ do: gain_life, amount: 1 }] }
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
players:
  A: { battlefield: [Deep Reader, 3 Island], hand: [Free Insight, Divination] }
  B: {}
steps:
  - { by: A, cast: Free Insight }
  - { resolve: all }
  - { by: A, cast: Divination }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: The first of two lifelink gains at once is the only first
why: CR 702.15e
cards:
  - name: First Joy
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: gain_life, player: you, nth: 1 }, effects: [{ do: draw, amount: 1 }] }
  - { name: Blight Rat, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [infect, lifelink] }
players:
  A: { battlefield: [First Joy, { card: Blight Rat, as: rat }, { card: Blight Rat, as: rat2 }] }
  B: {}
steps:
  - { by: A, attack: { rat: B, rat2: B } }
  - { advance: main2 }
  - { expect: { A: { hand: 1, life: 24 } } }
---
name: An attacker that is not blocked triggers
why: CR 509.3g
cards:
  - name: Bold Thief
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: triggered, when: { event: unblocked, subject: this }, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A: { battlefield: [{ card: Bold Thief, as: thief }, { card: Bold Thief, as: thief2 }] }
  B: { battlefield: [{ card: Wall of Mist, as: wall }] }
steps:
  - { by: A, attack: { thief: B, thief2: B } }
  - { by: B, block: { wall: thief } }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: An unblocked trigger fires when the defender has no creatures
why: CR 509.3g
cards:
  - name: Bold Thief
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: triggered, when: { event: unblocked, subject: this }, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A: { battlefield: [{ card: Bold Thief, as: thief }] }
  B: {}
steps:
  - { by: A, attack: { thief: B } }
  - { advance: main2 }
  - { expect: { A: { life: 21 } } }
---
name: A trigger can wait for a number of counters
why: CR 122.7
cards:
  - name: Filling Urn
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: put_counters, subject: this, counter: charge, amount: 2 }]
      - kind: triggered
        when: { event: put_counters, subject: this, counter: charge, reaches: 3 }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A: { battlefield: [{ card: Filling Urn, as: urn }] }
  B: {}
steps:
  - { by: A, activate: urn }
  - { resolve: all }
  - { expect: { A: { life: 20 } } }
  - { by: A, activate: urn }
  - { resolve: all }
  - { by: A, activate: urn }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: A replacement can apply to effects and not to costs
why: CR 609.1
cards:
  - name: Rich Soil
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: put_counters, subject: { class: { type: permanent, controller: you } }, by_effect: true }
        amount: { of: event, times: 2 }
  - name: Filling Urn
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects: [{ do: put_counters, subject: this, counter: charge, amount: 2 }]
      - kind: triggered
        when: { event: put_counters, subject: this, counter: charge, reaches: 3 }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A: { battlefield: [Rich Soil, { card: Filling Urn, as: urn }, { card: Vivien Reid, as: vivien }] }
  B: {}
steps:
  - { by: A, activate: urn }
  - { resolve: all }
  - { expect: { urn: { counters: { charge: 4 } } } }
  - { by: A, activate: vivien }
  - { expect: { vivien: { counters: { loyalty: 6 } } } }
---
name: A condition on the event is not checked again
why: CR 603.2, 603.4
cards:
  - name: Pack Hunter
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when:
          event: attack
          subject: this
          while: { amount: { per: { type: artifact, controller: you } }, is: { min: 1 } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Pack Hunter, as: hunter }, { card: Marauder's Axe, as: axe }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, attack: { hunter: B } }
  - { by: B, cast: Free Doom, targets: [axe] }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: A mode that has been chosen is not offered again
why: CR 700.2
cards:
  - name: Three Gifts
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: cast, player: you }
        new_modes: true
        modes: [[{ do: gain_life, amount: 1 }], [{ do: gain_life, amount: 10 }]]
  - { name: Free Gear, cost: "{0}", types: [artifact] }
players:
  A:
    battlefield: [Three Gifts]
    hand: [{ card: Free Gear, as: gear }, { card: Free Gear, as: gear2 }, { card: Free Gear, as: gear3 }]
  B: {}
steps:
  - { by: A, cast: gear }
  - { by: A, answer: 2 }
  - { resolve: all }
  - { by: A, cast: gear2 }
  - { resolve: all }
  - { by: A, cast: gear3 }
  - { resolve: all }
  - { expect: { A: { life: 31 } } }
