name: Kicker is optional, costs more, and leaves the mana value alone
why: CR 702.33a, 702.33d, 202.3
cards:
  - name: Kicked Brute
    cost: "{G}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: kicker } }
        enters: { counters: [{ counter: "+1/+1", amount: 2 }] }
players:
  A: { battlefield: [4 Forest], hand: [{ card: Kicked Brute, as: brute }, { card: Kicked Brute, as: brute2 }] }
  B: {}
steps:
  - { by: A, cast: brute, method: kicker }
  - { resolve: all }
  - { by: A, cast: brute2 }
  - { resolve: all }
  - { expect: { brute: { power: 4, paid: [kicker], mana_value: 1 }, brute2: { power: 2, paid: [] } } }
---
name: A spell cannot be kicked without the mana for both costs
why: CR 601.2f, 601.2h
cards:
  - name: Kicked Brute
    cost: "{G}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: kicker } }
        enters: { counters: [{ counter: "+1/+1", amount: 2 }] }
players:
  A: { battlefield: [2 Forest], hand: [{ card: Kicked Brute, as: brute }] }
  B: {}
steps:
  - { refuse: { by: A, cast: brute, method: kicker } }
  - { by: A, cast: brute }
  - { resolve: all }
  - { expect: { brute: { power: 2 } } }
---
name: A copy of a kicked spell is kicked
why: CR 707.10
cards:
  - name: Kicked Spark
    cost: "{R}"
    types: [instant]
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: spell
        effects:
          - { do: damage, amount: 1, subject: { target: player } }
          - { do: if, condition: { subject: this, matches: { paid: kicker } }, effects: [{ do: gain_life, amount: 4 }] }
  - name: Free Fork
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [3 Mountain], hand: [{ card: Kicked Spark, as: spark }, Free Fork] }
  B: {}
steps:
  - { by: A, cast: spark, targets: [B], method: kicker }
  - { by: A, cast: Free Fork, targets: [spark] }
  - { resolve: all }
  - { expect: { A: { life: 28 }, B: { life: 18 } } }
---
name: A copy of a kicked permanent is not kicked, nor is one that returns
why: Kicker rulings; CR 707.2, 400.7
cards:
  - name: Kicked Brute
    cost: "{G}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: kicker } }
        enters: { counters: [{ counter: "+1/+1", amount: 2 }] }
  - name: Free Twin
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, enters: { copy: { target: { type: permanent } } } }] }]
  - name: Free Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [3 Forest], hand: [{ card: Kicked Brute, as: brute }, Free Twin, Free Blink, Free Doom] }
  B: {}
steps:
  - { by: A, cast: brute, method: kicker }
  - { resolve: all }
  - { by: A, cast: Free Twin, targets: [brute] }
  - { resolve: all }
  - { by: A, cast: Free Blink, targets: [brute] }
  - { resolve: all }
  - { expect: { brute: { power: 2, paid: [] } } }
  - { by: A, cast: Free Doom, targets: [brute] }
  - { resolve: all }
  - { expect: { Kicked Brute: { token: true, power: 2, paid: [] } } }
---
name: The targets of the kicked part are chosen only if it is kicked
why: CR 702.33g
cards:
  - name: Kicked Rite
    cost: "{0}"
    types: [sorcery]
    abilities:
      - { kind: kicker, cost: { mana: "{1}" } }
      - kind: spell
        effects:
          - { do: gain_life, amount: 1 }
          - do: if
            condition: { subject: this, matches: { paid: kicker } }
            effects: [{ do: destroy, subject: { target: { type: artifact } } }]
players:
  A: { battlefield: [2 Plains], hand: [{ card: Kicked Rite, as: rite }, { card: Kicked Rite, as: rite2 }] }
  B: { battlefield: [{ card: Manalith, as: manalith }] }
steps:
  - { refuse: { by: A, cast: rite, targets: [manalith] } }
  - { by: A, cast: rite }
  - { resolve: all }
  - { by: A, cast: rite2, targets: [manalith], method: kicker }
  - { resolve: all }
  - { expect: { A: { life: 22 }, manalith: { zone: graveyard } } }
---
name: A spell cannot be kicked without a target for the kicked part
why: CR 702.33g, 601.2c
cards:
  - name: Kicked Rite
    cost: "{0}"
    types: [sorcery]
    abilities:
      - { kind: kicker, cost: { mana: "{1}" } }
      - kind: spell
        effects:
          - { do: gain_life, amount: 1 }
          - do: if
            condition: { subject: this, matches: { paid: kicker } }
            effects: [{ do: destroy, subject: { target: { type: artifact } } }]
players:
  A: { battlefield: [2 Plains], hand: [Kicked Rite] }
  B: {}
steps:
  - { refuse: { by: A, cast: Kicked Rite, method: kicker } }
  - { by: A, cast: Kicked Rite }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: A spell cast for free may still be kicked
why: CR 118.9d
cards:
  - name: Kicked Brute
    cost: "{G}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: kicker } }
        enters: { counters: [{ counter: "+1/+1", amount: 2 }] }
players:
  A: { battlefield: [2 Forest, Omniscience], hand: [{ card: Kicked Brute, as: brute }] }
  B: {}
steps:
  - { by: A, cast: brute, method: [free, kicker] }
  - { resolve: all }
  - { expect: { brute: { power: 4 } } }
---
name: A cost reduction applies to the total with kicker
why: CR 601.2f
cards:
  - name: Discount Stall
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: any, zone: stack, controller: you } }
        change: { rules: [{ rule: cost_change, generic: -1 }] }
  - name: Kicked Brute
    cost: "{G}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: kicker } }
        enters: { counters: [{ counter: "+1/+1", amount: 2 }] }
players:
  A: { battlefield: [2 Forest, Discount Stall], hand: [{ card: Kicked Brute, as: brute }] }
  B: {}
steps:
  - { by: A, cast: brute, method: kicker }
  - { resolve: all }
  - { expect: { brute: { power: 4 } } }
---
name: A trigger on a kicked spell resolves though the spell is countered
why: Kicker rulings; CR 603.2
cards:
  - name: Kick Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: cast, player: you, subject: { class: { type: any, zone: stack, paid: kicker } } }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Kicked Brute
    cost: "{G}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: kicker, cost: { mana: "{2}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { subject: this, matches: { paid: kicker } }
        enters: { counters: [{ counter: "+1/+1", amount: 2 }] }
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    battlefield: [4 Forest, Kick Watcher]
    hand: [{ card: Kicked Brute, as: brute }, { card: Kicked Brute, as: brute2 }]
  B: { hand: [Free Denial] }
steps:
  - { by: A, cast: brute }
  - { resolve: all }
  - { by: A, cast: brute2, method: kicker }
  - { by: B, cast: Free Denial, targets: [brute2] }
  - { resolve: all }
  - { expect: { A: { life: 21 }, brute2: { zone: graveyard } } }
---
name: A kicker cost need not be mana
why: CR 702.33a
cards:
  - name: Kicked Feast
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: kicker, cost: { actions: [{ do: sacrifice, subject: { choose: { type: creature } } }] } }
      - kind: spell
        effects:
          - { do: if, condition: { subject: this, matches: { paid: kicker } }, effects: [{ do: gain_life, amount: 5 }] }
players:
  A: { battlefield: [Walking Corpse, { card: Onakke Ogre, as: ogre }], hand: [Kicked Feast] }
  B: {}
steps:
  - { refuse: { by: A, cast: Kicked Feast, pay: [ogre] } }
  - { by: A, cast: Kicked Feast, method: kicker, pay: [ogre] }
  - { resolve: all }
  - { expect: { A: { life: 25 }, ogre: { zone: graveyard } } }
---
name: Multikicker is paid any number of times
why: CR 702.33c
cards:
  - name: Kicked Swarm
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: multikicker, cost: { mana: "{1}" } }
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: "+1/+1", amount: { of: times_paid, paid: kicker, subject: this } }] }
players:
  A: { battlefield: [3 Forest], hand: [{ card: Kicked Swarm, as: swarm }] }
  B: {}
steps:
  - { refuse: { by: A, cast: swarm, method: multikicker 4 times } }
  - { by: A, cast: swarm, method: multikicker 3 times }
  - { resolve: all }
  - { expect: { swarm: { power: 4 } } }
---
name: An enters trigger knows of the kicker after its creature has gone
why: CR 603.4, 608.2h
cards:
  - name: Kicked Healer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: kicker, cost: { mana: "{1}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 3 }]
        if: { subject: this, matches: { paid: kicker } }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [Forest], hand: [{ card: Kicked Healer, as: healer }] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: healer, method: kicker }
  - { resolve: top }
  - { by: B, cast: Free Doom, targets: [healer] }
  - { resolve: all }
  - { expect: { A: { life: 23 } } }
