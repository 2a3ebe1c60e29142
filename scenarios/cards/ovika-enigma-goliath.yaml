name: Ovika makes Goblins for a noncreature spell's mana value, with haste for the turn
players:
  A:
    pool: [6 blue, 2 red]
    hand: ["Ovika, Enigma Goliath", Opt]
  B: {}
steps:
  - { by: A, cast: "Ovika, Enigma Goliath" }
  - resolve: all
  - { by: A, cast: Opt }
  - resolve: top
  - expect:
      Phyrexian Goblin: { power: 1, toughness: 1, colors: [red], has: [haste] }
      "Ovika, Enigma Goliath": { has: [flying] }
  - resolve: all
  - { by: A, answer: [] }
  - advance: { step: upkeep, active: B }
  - expect:
      Phyrexian Goblin: { lacks: [haste] }
---
name: Ovika counts X, even when the spell has been countered
why: CR 202.3e and 608.2h.
players:
  A:
    battlefield: ["Ovika, Enigma Goliath", 4 Forest]
    hand: [Primal Might]
  B:
    battlefield: [2 Island]
    hand: [Negate]
steps:
  - { by: A, cast: Primal Might, targets: ["Ovika, Enigma Goliath"], x: 3 }
  - { by: B, cast: Negate, targets: [Primal Might] }
  - resolve: all
  - expect:
      A: { controls: { Phyrexian Goblin: 4 } }
---
name: Ovika's ward takes both {3} and 3 life
players:
  A:
    pool: [9 black]
    hand: [2 Murder]
  B:
    battlefield: ["Ovika, Enigma Goliath"]
steps:
  - { by: A, cast: Murder, targets: ["Ovika, Enigma Goliath"] }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      "Ovika, Enigma Goliath": { zone: battlefield }
      A: { life: 20 }
  - { by: A, cast: Murder, targets: ["Ovika, Enigma Goliath"] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      "Ovika, Enigma Goliath": { zone: graveyard }
      A: { life: 17, pool: 0 }
