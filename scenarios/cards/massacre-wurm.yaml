name: Massacre Wurm shrinks the opponents' creatures, and each death costs its controller 2 life
players:
  A:
    battlefield: [6 Swamp, Savannah Lions]
    hand: [Massacre Wurm]
  B:
    battlefield: [Bear Cub, Walking Corpse, Centaur Courser, 3 Swamp]
    hand: [Hired Blade]
  C:
    battlefield: [Onakke Ogre]
steps:
  - { by: A, cast: Massacre Wurm }
  - resolve: all
  - expect:
      B: { life: 16 }
      C: { life: 18 }
      Centaur Courser: { power: 1, toughness: 1 }
      Savannah Lions: { power: 2, toughness: 1 }
  - { by: B, cast: Hired Blade }
  - resolve: all
  - expect:
      Hired Blade: { power: 3, toughness: 2 }
---
name: Massacre Wurm sees the creatures that die with it, and charges their controller
players:
  A:
    battlefield: [4 Plains, Massacre Wurm, Savannah Lions]
    hand: [Day of Judgment]
  B:
    battlefield: [{ card: Bear Cub, owner: A }]
steps:
  - { by: A, cast: Day of Judgment }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 18 }
