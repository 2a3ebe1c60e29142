name: Valkyrie's Call returns your creature once, as a flying Angel with a counter
players:
  A:
    battlefield: [5 Plains, Bear Cub, Youthful Valkyrie]
    hand: [Valkyrie's Call]
  B:
    battlefield: [6 Swamp]
    hand: [2 Murder]
steps:
  - { by: A, cast: Valkyrie's Call }
  - resolve: all
  - { by: B, cast: Murder, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield, power: 3, has: [flying], subtypes: [Bear, Angel] }
      Youthful Valkyrie: { counters: { "+1/+1": 1 } }
  - { by: B, cast: Murder, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
---
name: Valkyrie's Call ignores tokens, Angels and opposing creatures, and returns a card to its owner
players:
  A:
    battlefield:
      [
        Valkyrie's Call,
        4 Plains,
        Serra Angel,
        Taurean Mauler,
        { card: Bear Cub, owner: B },
        { token: { types: [creature], subtypes: [Cat], power: 1, toughness: 1 } },
      ]
    hand: [Day of Judgment]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Day of Judgment }
  - resolve: top
  - expect:
      stack: 1
  - resolve: all
  - expect:
      B: { battlefield: [Bear Cub] }
---
name: Valkyrie's Call loses a card that leaves the graveyard in response
players:
  A:
    battlefield: [Valkyrie's Call, Bear Cub]
  B:
    battlefield: [Mountain, Soul-Guide Lantern]
    hand: [Shock]
steps:
  - { by: B, cast: Shock, targets: [Bear Cub] }
  - resolve: top
  - { by: B, activate: Soul-Guide Lantern }
  - resolve: all
  - expect:
      Bear Cub: { zone: exile }
