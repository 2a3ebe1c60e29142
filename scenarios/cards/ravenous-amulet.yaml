name: Ravenous Amulet eats a creature for a card and a soul counter, as a sorcery
players:
  A:
    battlefield: [3 Swamp, Bear Cub, Walking Corpse]
    hand: [Ravenous Amulet]
  B: {}
steps:
  - { by: A, cast: Ravenous Amulet }
  - resolve: all
  - { by: A, activate: Ravenous Amulet, pay: [Bear Cub] }
  - resolve: all
  - expect:
      A: { hand: 1, graveyard: [Bear Cub] }
      Ravenous Amulet: { counters: { soul: 1 } }
  - advance: { step: upkeep, active: A }
  - refuse: { by: A, activate: Ravenous Amulet, pay: [Walking Corpse] }
---
name: Ravenous Amulet drains each opponent for the counters that it had
players:
  A:
    battlefield: [4 Swamp, { card: Ravenous Amulet, counters: { soul: 3 } }]
  B: {}
  C: {}
steps:
  - { by: A, activate: Ravenous Amulet, ability: 2 }
  - resolve: all
  - expect:
      Ravenous Amulet: { zone: graveyard }
      A: { life: 20 }
      B: { life: 17 }
      C: { life: 17 }
