name: Cemetery Recruitment draws only for a Zombie
players:
  A:
    battlefield: [4 Swamp]
    hand: [Cemetery Recruitment, Cemetery Recruitment]
    graveyard: [Walking Corpse, Centaur Courser]
  B: {}
steps:
  - { by: A, cast: Cemetery Recruitment, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      A: { hand: [Centaur Courser, Cemetery Recruitment] }
  - { by: A, cast: Cemetery Recruitment, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      A: { hand: [Centaur Courser, Walking Corpse, Plains] }
