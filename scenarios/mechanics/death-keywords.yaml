name: Afterlife leaves flying Spirits
why: CR 702.135a
cards:
  - name: Pious Soul
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: afterlife, amount: 1 }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Pious Soul, as: soul }] }
  B: { hand: [Free Doom] }
steps:
  - { by: B, cast: Free Doom, targets: [soul] }
  - { resolve: all }
  - { expect: { Spirit: { controller: A, colors: [white, black], power: 1, has: [flying] } } }
---
name: Persist returns a creature once, to its owner
why: CR 702.79a
cards:
  - { name: Stubborn Ouphe, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [persist] }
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
players:
  A: { battlefield: [{ card: Stubborn Ouphe, as: ouphe }] }
  B: { hand: [Free Theft, { card: Free Doom, as: doom }, { card: Free Doom, as: doom2 }] }
steps:
  - { by: B, cast: Free Theft, targets: [ouphe] }
  - { resolve: all }
  - { by: B, cast: doom, targets: [ouphe] }
  - { resolve: all }
  - { expect: { ouphe: { controller: A, power: 1 } } }
  - { by: B, cast: doom2, targets: [ouphe] }
  - { resolve: all }
  - { expect: { ouphe: { zone: graveyard } } }
---
name: Undying returns a creature once
why: CR 702.93a
cards:
  - { name: Stubborn Wolf, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [undying] }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Stubborn Wolf, as: wolf }] }
  B: { hand: [{ card: Free Doom, as: doom }, { card: Free Doom, as: doom2 }] }
steps:
  - { by: B, cast: doom, targets: [wolf] }
  - { resolve: all }
  - { expect: { wolf: { power: 2 } } }
  - { by: B, cast: doom2, targets: [wolf] }
  - { resolve: all }
  - { expect: { wolf: { zone: graveyard } } }
---
name: An undying creature killed by -1/-1 counters still had its +1/+1 counter
why: CR 704.8
cards:
  - { name: Stubborn Wolf, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [undying] }
  - name: Free Blight
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, subject: { target: { type: creature } }, counter: "-1/-1", amount: 2 }]
players:
  A: { battlefield: [{ card: Stubborn Wolf, as: wolf, counters: { "+1/+1": 1 } }] }
  B: { hand: [Free Blight] }
steps:
  - { by: B, cast: Free Blight, targets: [wolf] }
  - { resolve: all }
  - { expect: { wolf: { zone: graveyard } } }
---
name: Modular enters with counters, and passes on all that it had
why: CR 702.43a
cards:
  - name: Spare Worker
    cost: "{0}"
    types: [artifact, creature]
    power: 0
    toughness: 0
    abilities: [{ kind: modular, amount: 2 }]
  - { name: Free Spread, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: proliferate }] }] }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Field Creeper, as: creeper }, Walking Corpse]
    hand: [{ card: Spare Worker, as: worker }, Free Spread]
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: worker }
  - { resolve: all }
  - { by: A, cast: Free Spread }
  - { resolve: all }
  - { by: A, answer: [worker] }
  - { by: B, cast: Free Doom, targets: [worker] }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { creeper: { counters: { "+1/+1": 3 } } } }
---
name: Soulshift returns a cheap enough Spirit
why: CR 702.46a
cards:
  - name: Elder Kami
    cost: "{4}"
    types: [creature]
    subtypes: [Spirit]
    power: 2
    toughness: 2
    abilities: [{ kind: soulshift, amount: 3 }]
  - { name: Small Shade, cost: "{3}", types: [creature], subtypes: [Spirit], power: 1, toughness: 1 }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Elder Kami, as: kami }], graveyard: [{ card: Small Shade, as: shade }, Walking Corpse] }
  B: { hand: [Free Doom] }
steps:
  - { by: B, cast: Free Doom, targets: [kami] }
  - { resolve: all }
  - { by: A, answer: true }
  - { expect: { A: { hand: [shade] } } }
---
name: Unearth gives haste, and exiles at the end step
why: CR 702.84a
cards:
  - name: Restless Digger
    cost: "{3}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: unearth, cost: { mana: "{0}" } }]
players:
  A: { graveyard: [{ card: Restless Digger, as: digger }] }
  B: {}
steps:
  - { by: A, activate: digger }
  - { resolve: all }
  - { by: A, attack: { digger: B } }
  - { advance: end }
  - { resolve: all }
  - { expect: { digger: { zone: exile }, B: { life: 18 } } }
---
name: An unearthed creature is exiled if it would leave, even without abilities
why: CR 702.84a
cards:
  - name: Restless Digger
    cost: "{3}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: unearth, cost: { mana: "{0}" } }]
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
  - name: Free Silence
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { lose: all_abilities }
            until: end_of_turn
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { graveyard: [{ card: Restless Digger, as: digger }, { card: Restless Digger, as: digger2 }] }
  B: { hand: [Free Bounce, Free Silence, Free Doom] }
steps:
  - { by: A, activate: digger }
  - { resolve: all }
  - { by: A, activate: digger2 }
  - { resolve: all }
  - { by: B, cast: Free Bounce, targets: [digger] }
  - { resolve: all }
  - { by: B, cast: Free Silence, targets: [digger2] }
  - { resolve: all }
  - { by: B, cast: Free Doom, targets: [digger2] }
  - { resolve: all }
  - { expect: { A: { exile: 2 } } }
---
name: An unearthed creature that is blinked is a new object, and stays
why: Unearth rulings; CR 400.7
cards:
  - name: Restless Digger
    cost: "{3}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: unearth, cost: { mana: "{0}" } }]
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
  A: { graveyard: [{ card: Restless Digger, as: digger }], hand: [Free Blink] }
  B: { hand: [Free Doom] }
steps:
  - { by: A, activate: digger }
  - { resolve: all }
  - { by: A, cast: Free Blink, targets: [digger] }
  - { resolve: all }
  - { advance: end }
  - { resolve: all }
  - { expect: { digger: { zone: battlefield } } }
  - { by: B, cast: Free Doom, targets: [digger] }
  - { resolve: all }
  - { expect: { digger: { zone: graveyard } } }
---
name: Embalm makes a white Zombie copy with no mana cost
why: CR 702.128a
cards:
  - name: Temple Cat
    cost: "{2}{G}"
    types: [creature]
    subtypes: [Cat]
    power: 2
    toughness: 1
    abilities:
      - { kind: embalm, cost: { mana: "{0}" } }
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A: { graveyard: [{ card: Temple Cat, as: cat }] }
  B: {}
steps:
  - { by: A, activate: cat }
  - { resolve: all }
  - expect:
      cat: { zone: exile }
      Temple Cat: { token: true, colors: [white], subtypes: [Zombie, Cat], mana_value: 0, power: 2 }
      A: { life: 21 }
---
name: Eternalize makes a black 4/4 Zombie copy
why: CR 702.129a
cards:
  - name: Temple Jackal
    cost: "{2}{G}"
    types: [creature]
    subtypes: [Jackal]
    power: 2
    toughness: 1
    abilities: [{ kind: eternalize, cost: { mana: "{0}" } }]
players:
  A: { graveyard: [{ card: Temple Jackal, as: jackal }] }
  B: {}
steps:
  - { by: A, activate: jackal }
  - { resolve: all }
  - expect:
      Temple Jackal: { token: true, colors: [black], subtypes: [Zombie, Jackal], mana_value: 0, power: 4, toughness: 4 }
---
name: Scavenge gives counters equal to the card's power
why: CR 702.97a
cards:
  - name: Rich Carrion
    cost: "{4}"
    types: [creature]
    power: 3
    toughness: 1
    abilities: [{ kind: scavenge, cost: { mana: "{0}" } }]
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }], graveyard: [{ card: Rich Carrion, as: carrion }] }
  B: {}
steps:
  - { by: A, activate: carrion, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { power: 5 }, carrion: { zone: exile } } }
---
name: Dredge replaces a draw, given enough cards
why: CR 702.52a-b
cards:
  - name: Deep Moss
    cost: "{4}"
    types: [creature]
    power: 3
    toughness: 1
    abilities: [{ kind: dredge, amount: 2 }]
  - name: Free Insight
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
players:
  A:
    graveyard: [{ card: Deep Moss, as: moss }, { card: Deep Moss, as: moss2 }]
    library: [Forest, Island, { card: Swamp, as: swamp }]
    hand: [{ card: Free Insight, as: insight }, { card: Free Insight, as: insight2 }]
  B: {}
steps:
  - { by: A, cast: insight }
  - { resolve: all }
  - { by: A, order: [moss, moss2] }
  - { by: A, answer: true }
  - { expect: { moss: { zone: hand }, A: { library: [swamp] } } }
  - { by: A, cast: insight2 }
  - { resolve: all }
  - { expect: { A: { hand: [moss, swamp] } } }
