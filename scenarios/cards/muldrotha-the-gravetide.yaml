name: Muldrotha allows a land and one spell of each permanent type from the graveyard
players:
  A:
    pool: [10 green, 5 blue, 5 black]
    hand: ["Muldrotha, the Gravetide"]
    graveyard: [Forest, Island, Bear Cub, Walking Corpse, Manalith, Phyrexian Arena, Divination]
  B: {}
steps:
  - refuse: { by: A, play: Forest }
  - { by: A, cast: "Muldrotha, the Gravetide" }
  - resolve: all
  - { by: A, play: Forest }
  - refuse: { by: A, play: Island }
  - { by: A, cast: Bear Cub }
  - resolve: all
  - refuse: { by: A, cast: Walking Corpse }
  - refuse: { by: A, cast: Divination }
  - { by: A, cast: Manalith }
  - resolve: all
  - { by: A, cast: Phyrexian Arena }
  - resolve: all
  - expect:
      A: { graveyard: [Island, Walking Corpse, Divination] }
---
name: Muldrotha lets one artifact creature be the artifact and another the creature
players:
  A:
    battlefield: ["Muldrotha, the Gravetide", 9 Forest]
    graveyard: [2 Field Creeper, Bear Cub, Manalith]
  B: {}
steps:
  - { by: A, cast: Field Creeper, method: "as artifact with Muldrotha, the Gravetide" }
  - resolve: all
  - { by: A, cast: Field Creeper }
  - resolve: all
  - refuse: { by: A, cast: Bear Cub }
  - refuse: { by: A, cast: Manalith }
  - expect:
      A: { controls: { Field Creeper: 2 } }
---
name: Muldrotha works only in its controller's turns, and anew in each
players:
  A:
    battlefield: ["Muldrotha, the Gravetide", 6 Swamp]
    graveyard: [Walking Corpse, Hired Blade]
  B: {}
steps:
  - { by: A, cast: Walking Corpse }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - refuse: { by: A, cast: Hired Blade }
  - advance: { step: upkeep, active: A }
  - { by: A, cast: Hired Blade }
  - resolve: all
  - expect:
      A: { graveyard: 0 }
---
name: A new Muldrotha allows each type again
players:
  A:
    battlefield: [{ card: "Muldrotha, the Gravetide", as: old }]
    pool: [10 green, 5 blue, 8 black]
    hand: [{ card: "Muldrotha, the Gravetide", as: new }, Murder]
    graveyard: [Bear Cub, Walking Corpse]
  B: {}
steps:
  - { by: A, cast: Bear Cub }
  - resolve: all
  - { by: A, cast: Murder, targets: [old] }
  - resolve: all
  - { by: A, cast: new }
  - resolve: all
  - { by: A, cast: Walking Corpse }
  - resolve: all
  - expect:
      Walking Corpse: { zone: battlefield }
