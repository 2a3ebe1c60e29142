name: Vizier of the Menagerie casts creatures from the top of your library, and any creature with any mana
players:
  A:
    battlefield: [9 Forest]
    hand: [Vizier of the Menagerie, Stromkirk Noble, Shock]
    library: [Walking Corpse, Giant Growth, Llanowar Elves]
  B:
    library: [Bear Cub]
steps:
  - { by: A, cast: Vizier of the Menagerie }
  - resolve: all
  - refuse: { by: A, cast: Llanowar Elves }
  - refuse: { by: A, cast: Bear Cub }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Walking Corpse }
  - resolve: all
  - { by: A, cast: Stromkirk Noble }
  - resolve: all
  - expect:
      Walking Corpse: { zone: battlefield }
      Stromkirk Noble: { zone: battlefield }
  - refuse: { by: A, cast: Giant Growth, targets: [Vizier of the Menagerie] }
---
name: Vizier of the Menagerie changes no timing, and does nothing for an opponent
turn: { active: B }
players:
  A:
    battlefield: [Vizier of the Menagerie, 5 Forest]
    library: [Hired Blade, Bear Cub]
  B:
    battlefield: [2 Forest]
    hand: [Walking Corpse]
    library: [Llanowar Elves]
steps:
  - refuse: { by: B, cast: Walking Corpse }
  - refuse: { by: B, cast: Llanowar Elves }
  - { by: A, cast: Hired Blade }
  - resolve: all
  - expect:
      Hired Blade: { zone: battlefield }
  - refuse: { by: A, cast: Bear Cub }
