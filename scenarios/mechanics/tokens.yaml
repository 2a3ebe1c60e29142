name: A Treasure pays for a spell, the turn that it is made
why: CR 111.10a
cards:
  - name: Free Loot
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: create, token: Treasure, amount: 2 }] }]
players:
  A: { hand: [Free Loot, { card: Walking Corpse, as: corpse }] }
  B: {}
steps:
  - { by: A, cast: Free Loot }
  - { resolve: all }
  - { by: A, cast: corpse }
  - { resolve: all }
  - { expect: { A: { battlefield: [corpse] } } }
---
name: Lands are used before Treasures, and a tapped Treasure gives nothing
why: CR 111.10a
players:
  A: { battlefield: [Mountain, Treasure, { token: Treasure, tapped: true }], hand: [Shock, Lightning Strike] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - { resolve: all }
  - { expect: { A: { controls: { Treasure: 2 } } } }
  - { refuse: { by: A, cast: Lightning Strike, targets: [B] } }
---
name: Paying with a Treasure is sacrificing it
why: CR 111.10a, 701.21a
cards:
  - name: Scrap Dealer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: sacrifice, player: you, subject: { class: { type: artifact } } }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A: { battlefield: [Scrap Dealer, Treasure], hand: [Shock] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - { expect: { stack: 2 } }
  - { resolve: all }
  - { expect: { A: { life: 21 } } }
---
name: One Treasure cannot be sacrificed both for mana and for another cost
why: CR 601.2g-h
cards:
  - name: Scrap Blast
    cost: "{R}"
    types: [instant]
    abilities:
      - { kind: additional_cost, cost: { actions: [{ do: sacrifice, subject: { choose: { type: artifact } } }] } }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
  - { name: Free Gear, cost: "{0}", types: [artifact] }
players:
  A: { battlefield: [Treasure], hand: [Scrap Blast, Free Gear] }
  B: {}
steps:
  - { refuse: { by: A, cast: Scrap Blast } }
  - { by: A, cast: Free Gear }
  - { resolve: all }
  - { by: A, cast: Scrap Blast }
  - { resolve: all }
  - { expect: { A: { battlefield: 0, life: 21 } } }
---
name: A Treasure is activated by hand without the stack
why: CR 605.3b
players:
  A: { battlefield: [Treasure] }
  B: {}
steps:
  - { by: A, activate: Treasure }
  - { by: A, answer: blue }
  - { expect: { stack: 0, A: { pool: [blue], battlefield: 0 } } }
---
name: Gold needs no tapping
why: CR 111.10c
players:
  A: { battlefield: [{ token: Gold, tapped: true }], hand: [Shock] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - { resolve: all }
  - { expect: { A: { battlefield: 0 }, B: { life: 18 } } }
---
name: Food gains 3 life
why: CR 111.10b
players:
  A: { battlefield: [Food, 2 Plains] }
  B: {}
steps:
  - { expect: { Food: { types: [Artifact], subtypes: [Food], colors: [] } } }
  - { by: A, activate: Food }
  - { resolve: all }
  - { expect: { A: { life: 23, battlefield: 2 } } }
---
name: A Clue draws, tapped or not
why: CR 111.10f
players:
  A: { battlefield: [{ token: Clue, tapped: true }, 2 Plains] }
  B: {}
steps:
  - { by: A, activate: Clue }
  - { resolve: all }
  - { expect: { A: { hand: 1, battlefield: 2 } } }
---
name: Blood discards and draws
why: CR 111.10g
players:
  A: { battlefield: [Blood, Plains], hand: [{ card: Walking Corpse, as: corpse }] }
  B: {}
steps:
  - { by: A, activate: Blood }
  - { resolve: all }
  - { expect: { A: { hand: [Plains], graveyard: [corpse] } } }
---
name: Powerstone mana pays for anything but a nonartifact spell
why: CR 111.10h
players:
  A: { battlefield: [4 Powerstone, Swamp, Clue], hand: [Walking Corpse, { card: Field Creeper, as: creeper }] }
  B: {}
steps:
  - { refuse: { by: A, cast: Walking Corpse } }
  - { by: A, cast: creeper }
  - { resolve: all }
  - { by: A, activate: Clue }
  - { resolve: all }
  - { expect: { creeper: { zone: battlefield }, A: { controls: { Clue: 0 } } } }
---
name: A Map has a creature explore, as a sorcery
why: CR 111.10s
players:
  A: { battlefield: [2 Map, 2 Plains, { card: Walking Corpse, as: corpse }] }
  B: {}
steps:
  - { by: A, activate: Map, targets: [corpse] }
  - { refuse: { by: A, activate: Map, targets: [corpse] } }
  - { resolve: all }
  - { expect: { A: { hand: [Plains] } } }
---
name: Junk lets the top card be played this turn
why: CR 111.10t
cards:
  - { name: Free Gear, cost: "{0}", types: [artifact] }
players:
  A: { battlefield: [2 Junk], library: [{ card: Forest, as: forest }, Free Gear, Island, Swamp] }
  B: {}
steps:
  - { by: A, activate: Junk }
  - { resolve: all }
  - { by: A, play: forest }
  - { by: A, activate: Junk }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { advance: main1 }
  - { refuse: { by: A, cast: Free Gear } }
---
name: A Lander finds a basic land, tapped
why: CR 111.10u
players:
  A: { battlefield: [Lander, 2 Plains], library: [Walking Corpse, { card: Forest, as: forest }] }
  B: {}
steps:
  - { by: A, activate: Lander }
  - { resolve: all }
  - { by: A, answer: [forest] }
  - { expect: { forest: { zone: battlefield, tapped: true } } }
---
name: A Mutagen gives a counter
why: CR 111.10v
players:
  A: { battlefield: [Mutagen, Plains, { card: Walking Corpse, as: corpse }] }
  B: {}
steps:
  - { by: A, activate: Mutagen, targets: [corpse] }
  - { resolve: all }
  - { expect: { corpse: { power: 3 } } }
---
name: A token does not share a name with a card that is called after its types
why: CR 111.4
cards:
  - { name: Elf Druid, cost: "{G}", types: [creature], subtypes: [Elf, Druid], power: 1, toughness: 1 }
players:
  A: { battlefield: [2 Swamp, Forest], hand: [Maelstrom Pulse] }
  B:
    battlefield:
      - { card: Elf Druid, as: card }
      - { token: { types: [creature], subtypes: [Elf, Druid], power: 1, toughness: 1 }, as: token }
steps:
  - { by: A, cast: Maelstrom Pulse, targets: [card] }
  - resolve: all
  - expect: { card: { zone: graveyard }, token: { zone: battlefield } }
