name: A commander is cast from the command zone, and costs two more for each earlier cast from there
why: CR 903.8 and 903.9a
players:
  A:
    battlefield: [7 Swamp]
    command: [{ card: Isareth the Awakener, as: leader }]
  B:
    battlefield: [2 Mountain]
    hand: [Lightning Strike]
steps:
  - { by: A, cast: leader }
  - resolve: all
  - { by: B, cast: Lightning Strike, targets: [leader] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      leader: { zone: command }
  - refuse: { by: A, cast: leader }
  - advance: { step: main1, active: A }
  - { by: A, cast: leader }
  - expect:
      leader: { zone: stack }
---
name: A commander that cannot pay its tax stays where it is
why: CR 903.8. Two earlier casts make a three-mana commander cost seven.
players:
  A:
    battlefield: [6 Swamp]
    hand: [Swamp]
    command: [{ card: Isareth the Awakener, as: leader, commander: { casts: 2 } }]
  B: {}
steps:
  - refuse: { by: A, cast: leader }
  - { by: A, play: Swamp }
  - { by: A, cast: leader }
  - expect:
      leader: { zone: stack }
---
name: A commander cast from the hand pays no tax
why: CR 903.8 taxes only a cast from the command zone.
players:
  A:
    battlefield: [3 Swamp]
    hand: [{ card: Isareth the Awakener, as: leader, commander: { casts: 3 } }]
  B: {}
steps:
  - { by: A, cast: leader }
  - resolve: all
  - expect:
      leader: { zone: battlefield }
---
name: A cost reduction applies to the commander tax
why: CR 903.8 makes it an additional cost, which CR 601.2f adds before reductions.
cards:
  - name: Open Gate
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, zone: stack, controller: you } }
        change: { rules: [{ rule: cost_change, generic: -3 }] }
players:
  A:
    battlefield: [2 Swamp, Open Gate]
    command: [{ card: Isareth the Awakener, as: leader, commander: { casts: 1 } }]
  B: {}
steps:
  - { by: A, cast: leader }
  - expect:
      leader: { zone: stack }
---
name: Only its owner may cast a commander, and its abilities do not work in the command zone
why: CR 903.8 and 113.6
players:
  A:
    battlefield: [8 Forest, { card: Wall of Mist, as: wall }]
    command: ["Arcades, the Strategist"]
  B:
    command: [{ card: "Goreclaw, Terror of Qal Sisma", as: theirs }]
steps:
  - refuse: { by: A, cast: theirs }
  - refuse: { by: A, attack: { wall: B } }
---
name: A commander dies before it goes home, so dies triggers see it
why: CR 903.9a is a state-based action and not a replacement.
players:
  A:
    battlefield: [Open the Graves, { card: Isareth the Awakener, as: leader, commander: true }]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: B, cast: Murder, targets: [leader] }
  - resolve: all
  - expect:
      leader: { zone: graveyard }
      question: { by: A }
  - { by: A, answer: true }
  - expect:
      leader: { zone: command }
      A: { controls: { Zombie: 1 } }
---
name: A commander left in exile is offered once, and comes back when its jailer leaves
why: CR 903.9a asks only about a commander that has just arrived.
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [2 Forest, { card: Isareth the Awakener, as: leader, commander: true }]
    hand: [Naturalize]
  B:
    battlefield: [4 Plains]
    hand: [Hieromancer's Cage]
steps:
  - { by: B, cast: Hieromancer's Cage }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      leader: { zone: exile }
      question: none
  - { by: A, cast: Naturalize, targets: [Hieromancer's Cage] }
  - resolve: all
  - expect:
      leader: { zone: battlefield }
---
name: Its owner, not its controller, may send a commander to the command zone instead of a hand or library
why: CR 903.9b
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [{ card: "Lena, Selfless Champion", as: kept, commander: true }]
  B:
    battlefield: [7 Island, { card: Isareth the Awakener, as: stolen, owner: A, commander: true }]
    hand: [Totally Lost, Disperse]
steps:
  - { by: B, cast: Totally Lost, targets: [stolen] }
  - resolve: all
  - { by: A, answer: true }
  - { by: B, cast: Disperse, targets: [kept] }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      stolen: { zone: command }
      kept: { zone: hand }
---
name: A commander that would be drawn may go to the command zone instead, and is then not drawn
why: CR 903.9b covers a move to the hand from anywhere.
players:
  A:
    battlefield: [3 Island, Psychic Corrosion]
    hand: [Divination]
    library: [{ card: Isareth the Awakener, as: leader, commander: true }, Forest, Plains]
  B: {}
steps:
  - { by: A, cast: Divination }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      leader: { zone: command }
      A: { hand: [Forest] }
      B: { graveyard: 2 }
---
name: Twenty-one combat damage from one commander loses the game at any life total
why: CR 903.10a
players:
  A:
    battlefield: [{ card: Isareth the Awakener, as: leader, commander: { damage: { B: 18, C: 17 } } }]
  B: { life: 40 }
  C: { life: 40 }
steps:
  - { by: A, attack: { leader: B } }
  - resolve: all
  - { by: A, answer: false }
  - advance: main2
  - expect:
      B: { lost: true, life: 37 }
      C: { lost: false }
      winner: none
---
name: Commander damage is kept apart for each commander, and counts only combat damage
why: CR 903.10a
players:
  A:
    battlefield:
      - { card: "Lena, Selfless Champion", as: first, commander: { damage: { B: 17 } } }
      - { card: Skeleton Archer, as: second, commander: { damage: { B: 17 } } }
    hand: [Far Shot]
  B: { life: 40 }
cards:
  - name: Far Shot
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: damage, source: { target: { type: creature } }, amount: 5, subject: { class: opponent } }]
steps:
  - { by: A, cast: Far Shot, targets: [first] }
  - resolve: all
  - { by: A, attack: { first: B, second: B } }
  - advance: main2
  - expect:
      B: { lost: false, life: 29 }
---
name: A stolen commander's damage counts against its own owner, and a copy of it is no commander
why: CR 903.3 and 903.10a
players:
  A:
    battlefield: [3 Island, 3 Mountain]
    hand: [Act of Treason, { card: Mirror Image, as: mirror }]
  B:
    life: 40
    battlefield: [{ card: "Goreclaw, Terror of Qal Sisma", as: leader, commander: { damage: { B: 16 } } }]
steps:
  - { by: A, cast: Act of Treason, targets: [leader] }
  - resolve: all
  - { by: A, cast: mirror }
  - resolve: all
  - { by: A, answer: [leader] }
  - { by: A, answer: [leader] }
  - expect:
      mirror: { zone: graveyard }
      question: none
  - { by: A, attack: { leader: B } }
  - resolve: all
  - advance: combat_damage
  - expect:
      winner: A
