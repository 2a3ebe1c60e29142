name: Liliana makes a Zombie, and draws only when a creature of yours dies
players:
  A:
    battlefield: [6 Swamp]
    hand: ["Liliana, Dreadhorde General"]
  B:
    battlefield: [2 Mountain, Bear Cub]
    hand: [2 Shock]
steps:
  - { by: A, cast: "Liliana, Dreadhorde General" }
  - resolve: all
  - { by: A, activate: "Liliana, Dreadhorde General" }
  - resolve: all
  - expect:
      Zombie: { power: 2, toughness: 2, colors: [black] }
      "Liliana, Dreadhorde General": { counters: { loyalty: 7 } }
  - { by: B, cast: Shock, targets: [Bear Cub] }
  - resolve: all
  - expect:
      A: { hand: 0 }
  - { by: B, cast: Shock, targets: [Zombie] }
  - resolve: all
  - expect:
      A: { hand: 1 }
---
name: Liliana has each player sacrifice two creatures, or the only one
players:
  A:
    battlefield: ["Liliana, Dreadhorde General", Bear Cub, Walking Corpse, Savannah Lions]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, activate: "Liliana, Dreadhorde General", ability: 2 }
  - resolve: all
  - { by: A, answer: [Bear Cub, Savannah Lions] }
  - expect:
      A: { hand: 2, graveyard: [Bear Cub, Savannah Lions] }
      B: { battlefield: 0 }
---
name: Liliana leaves an opponent one permanent of each type, and one permanent can count for two
players:
  A:
    battlefield: [{ card: "Liliana, Dreadhorde General", counters: { loyalty: 10 } }, 2 Swamp]
  B:
    battlefield: [Field Creeper, Manalith, Bear Cub, Forest, Island, Ajani's Welcome, Vivien Reid]
steps:
  - { by: A, activate: "Liliana, Dreadhorde General", ability: 3 }
  - resolve: all
  - { by: B, answer: [Field Creeper] }
  - { by: B, answer: [Field Creeper] }
  - { by: B, answer: [Island] }
  - expect:
      B: { battlefield: [Field Creeper, Island, Ajani's Welcome, Vivien Reid] }
      A: { battlefield: 3 }
---
name: Each opponent makes all their choices for Liliana before the next, and then all sacrifice at once
players:
  A:
    battlefield: [{ card: "Liliana, Dreadhorde General", counters: { loyalty: 10 } }]
  B:
    battlefield: [Bear Cub, Centaur Courser, Forest, Island]
  C:
    battlefield: [Walking Corpse, Onakke Ogre, Swamp, Mountain]
steps:
  - { by: A, activate: "Liliana, Dreadhorde General", ability: 3 }
  - resolve: all
  - { by: B, answer: [Bear Cub] }
  - { by: B, answer: [Forest] }
  - expect:
      B: { battlefield: 4 }
  - { by: C, answer: [Onakke Ogre] }
  - { by: C, answer: [Swamp] }
  - expect:
      B: { battlefield: [Bear Cub, Forest] }
      C: { battlefield: [Onakke Ogre, Swamp] }
