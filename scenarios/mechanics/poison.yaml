name: Infect gives poison in place of life loss, and is still damage
why: CR 702.90b; infect rulings
cards:
  - { name: Blight Rat, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [infect, lifelink] }
players:
  A: { battlefield: [{ card: Blight Rat, as: rat }] }
  B: {}
steps:
  - { by: A, attack: { rat: B } }
  - { advance: main2 }
  - { expect: { B: { life: 20, counters: { poison: 2 } }, A: { life: 22 } } }
---
name: Infect puts counters on a creature, which stay
why: CR 702.90c
cards:
  - { name: Blight Rat, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [infect, lifelink] }
players:
  A: { battlefield: [{ card: Blight Rat, as: rat }] }
  B: { battlefield: [{ card: Wall of Mist, as: wall }] }
steps:
  - { by: A, attack: { rat: B } }
  - { by: B, block: { wall: rat } }
  - { advance: main2 }
  - { expect: { wall: { damage: 0, toughness: 3 } } }
  - { advance: { step: upkeep, active: B } }
  - { expect: { wall: { counters: { "-1/-1": 2 } } } }
---
name: Infect takes loyalty from a planeswalker as usual
why: Infect rulings
cards:
  - { name: Blight Rat, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [infect, lifelink] }
players:
  A: { battlefield: [{ card: Blight Rat, as: rat }] }
  B: { battlefield: [{ card: Vivien Reid, as: vivien }] }
steps:
  - { by: A, attack: { rat: vivien } }
  - { advance: main2 }
  - { expect: { vivien: { counters: { loyalty: 3, "-1/-1": 0 } }, B: { counters: { poison: 0 } } } }
---
name: Prevented infect damage gives no counters
why: Infect rulings
cards:
  - { name: Blight Rat, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [infect, lifelink] }
  - name: Free Mist
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: replace, when: { event: damage }, prevent: all, until: end_of_turn }] }]
players:
  A: { battlefield: [{ card: Blight Rat, as: rat }, { card: Blight Rat, as: rat2 }] }
  B: { battlefield: [{ card: Wall of Mist, as: wall }], hand: [Free Mist] }
steps:
  - { by: A, attack: { rat: B, rat2: B } }
  - { by: B, block: { wall: rat } }
  - { by: B, cast: Free Mist }
  - { resolve: all }
  - { advance: main2 }
  - { expect: { wall: { toughness: 5 }, B: { counters: { poison: 0 } } } }
---
name: Ten poison counters lose the game
why: CR 704.5c
cards:
  - { name: Blight Rat, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [infect, lifelink] }
players:
  A: { battlefield: [{ card: Blight Rat, as: rat }] }
  B: { counters: { poison: 8 } }
steps:
  - { by: A, attack: { rat: B } }
  - { advance: main2 }
  - { expect: { winner: A } }
---
name: Infect is read from a source that has left, and kills the indestructible
why: CR 702.90d, 704.5f
cards:
  - name: Blight Bomb
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - infect
      - kind: activated
        cost: { actions: [{ do: sacrifice, subject: this }] }
        effects: [{ do: damage, amount: 2, subject: { target: any } }]
  - { name: Iron Idol, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
players:
  A: { battlefield: [{ card: Blight Bomb, as: bomb }] }
  B: { battlefield: [{ card: Iron Idol, as: idol }] }
steps:
  - { by: A, activate: bomb, targets: [idol] }
  - { resolve: all }
  - { expect: { idol: { zone: graveyard } } }
---
name: Wither puts counters on creatures, and takes life from players
why: CR 702.80a
cards:
  - { name: Sour Imp, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [wither] }
players:
  A: { battlefield: [{ card: Sour Imp, as: imp }, { card: Sour Imp, as: imp2 }] }
  B: { battlefield: [{ card: Wall of Mist, as: wall }] }
steps:
  - { by: A, attack: { imp: B, imp2: B } }
  - { by: B, block: { wall: imp } }
  - { advance: main2 }
  - { expect: { wall: { damage: 0, toughness: 3 }, B: { life: 18, counters: { poison: 0 } } } }
---
name: Toxic adds its total in poison to combat damage alone
why: CR 702.164b-c
cards:
  - name: Venom Mite
    cost: "{0}"
    types: [creature]
    power: 3
    toughness: 1
    abilities:
      - { kind: toxic, amount: 1 }
      - { kind: toxic, amount: 1 }
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: damage, amount: 1, subject: { target: player } }] }
players:
  A: { battlefield: [{ card: Venom Mite, as: mite }] }
  B: {}
steps:
  - { by: A, activate: mite, targets: [B] }
  - { resolve: all }
  - { expect: { B: { counters: { poison: 0 } } } }
  - { by: A, attack: { mite: B } }
  - { advance: main2 }
  - { expect: { B: { life: 16, counters: { poison: 2 } } } }
