name: Blasphemous Edict costs {B} with thirteen creatures, and takes thirteen from each player
players:
  A:
    battlefield: [5 Swamp, Centaur Courser]
    hand: [Blasphemous Edict]
  B:
    battlefield: [14 Walking Corpse]
steps:
  - { by: A, cast: Blasphemous Edict, method: alternative cost }
  - resolve: all
  - { by: B, answer: [13 Walking Corpse] }
  - expect:
      A: { controls: { Centaur Courser: 0 } }
      B: { battlefield: [Walking Corpse] }
---
name: Blasphemous Edict costs five with twelve creatures
players:
  A:
    battlefield: [5 Swamp]
    hand: [Blasphemous Edict]
  B:
    battlefield: [12 Walking Corpse]
steps:
  - refuse: { by: A, cast: Blasphemous Edict, method: alternative cost }
  - { by: A, cast: Blasphemous Edict }
  - resolve: all
  - expect:
      B: { battlefield: 0 }
