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
---
name: Each of two commanders has its own tax
why: CR 702.124d and 903.8
players:
  A:
    battlefield: [4 Forest, 6 Swamp]
    command:
      - { card: Isareth the Awakener, as: weary, commander: { casts: 2 } }
      - { card: "Goreclaw, Terror of Qal Sisma", as: fresh }
  B: {}
steps:
  - { by: A, cast: fresh }
  - resolve: all
  - expect:
      fresh: { zone: battlefield }
  - refuse: { by: A, cast: weary }
---
name: A countered commander may go home, and that cast counts towards its tax
why: CR 903.8 counts casts, not resolutions, and CR 903.9a covers a graveyard reached from the stack.
players:
  A:
    battlefield: [7 Swamp]
    hand: [Swamp]
    command: [{ card: Isareth the Awakener, as: leader }]
  B:
    battlefield: [2 Island]
    hand: [Essence Scatter]
steps:
  - { by: A, cast: leader }
  - { by: B, cast: Essence Scatter, targets: [leader] }
  - resolve: all
  - { by: A, answer: true }
  - refuse: { by: A, cast: leader }
  - { by: A, play: Swamp }
  - { by: A, cast: leader }
  - expect:
      leader: { zone: stack }
---
name: A commander is cast from the command zone only when it could be cast from a hand
why: CR 903.8 gives a place to cast it from, and leaves the timing of CR 302.1 as it is.
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [3 Swamp]
    command: [{ card: Isareth the Awakener, as: leader }]
  B: {}
steps:
  - refuse: { by: A, cast: leader }
  - advance: { step: main1, active: A }
  - { by: A, cast: leader }
  - expect:
      leader: { zone: stack }
---
name: An exiled commander may go to the command zone, and then does not return with its jailer
why: CR 903.9a and 400.7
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
  - { by: A, answer: true }
  - { by: A, cast: Naturalize, targets: [Hieromancer's Cage] }
  - resolve: all
  - expect:
      leader: { zone: command }
---
name: Commanders that die together are offered the command zone in turn order, and each owner chooses alone
why: CR 903.9a and 101.4
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [{ card: Isareth the Awakener, as: last, commander: true }]
  B:
    battlefield: [{ card: "Goreclaw, Terror of Qal Sisma", as: first, commander: true }]
    hand: [Great Flood]
  C:
    battlefield: [{ card: "Lena, Selfless Champion", as: second, commander: true }]
cards:
  - name: Great Flood
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects: [{ do: destroy, subject: { class: { type: creature } } }]
steps:
  - { by: B, cast: Great Flood }
  - resolve: all
  - expect:
      question: { by: B }
  - { by: B, answer: true }
  - { by: C, answer: false }
  - { by: A, answer: true }
  - expect:
      first: { zone: command }
      second: { zone: graveyard }
      last: { zone: command }
---
name: A commander keeps its damage through a trip to the command zone, and lifegain does not undo it
why: CR 903.10a counts the whole game, and CR 903.3 makes the card the commander.
players:
  A:
    battlefield: [4 Forest]
    command: [{ card: "Goreclaw, Terror of Qal Sisma", as: leader, commander: { damage: { B: 16 } } }]
  B:
    life: 40
    battlefield: [2 Plains]
    hand: [Revitalize]
steps:
  - { by: A, cast: leader }
  - resolve: all
  - { by: B, cast: Revitalize }
  - resolve: all
  - advance: { step: main1, active: B }
  - advance: { step: main1, active: A }
  - { by: A, attack: { leader: B } }
  - resolve: all
  - advance: combat_damage
  - expect:
      B: { life: 38 }
      winner: A
---
name: Prevented combat damage is not commander damage
why: CR 903.10a counts damage that is dealt, and prevented damage is not (CR 615.6).
players:
  A:
    battlefield: [{ card: "Lena, Selfless Champion", as: leader, commander: { damage: { B: 20 } } }]
  B:
    life: 40
    battlefield: [2 Forest]
    hand: [Root Snare]
steps:
  - { by: A, attack: { leader: B } }
  - { by: B, cast: Root Snare }
  - resolve: all
  - advance: main2
  - expect:
      B: { lost: false, life: 40 }
---
name: A transformed commander is still the commander, and goes home front face up
why: CR 903.3 and 712.8a
players:
  A:
    battlefield: [3 Island, 2 Swamp, 2 Mountain, { card: "Nicol Bolas, the Ravager", as: leader, commander: true }]
  B:
    battlefield: [2 Island]
    hand: [Disperse]
steps:
  - { by: A, activate: leader }
  - resolve: all
  - expect:
      leader: { zone: battlefield, transformed: true }
      question: none
  - { by: B, cast: Disperse, targets: [leader] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      leader: { zone: command, name: "Nicol Bolas, the Ravager" }
---
name: A player who loses takes their commander with them, and the others play on
why: CR 903.2, 806.1 and 800.4a
players:
  A:
    battlefield: [{ card: "Lena, Selfless Champion", as: leader, commander: { damage: { B: 18 } } }, Centaur Courser]
  B:
    life: 40
    command: [{ card: Isareth the Awakener, as: theirs }]
  C: { life: 40 }
  D: { life: 40 }
steps:
  - { by: A, attack: { leader: B, Centaur Courser: D } }
  - advance: main2
  - expect:
      B: { lost: true }
      D: { life: 37 }
      theirs: { zone: none }
      winner: none
