name: Day of Judgment destroys all creatures
players:
  A:
    battlefield: [4 Plains, Walking Corpse]
    hand: [Day of Judgment]
  B:
    battlefield: [Centaur Courser, Millstone]
steps:
  - { by: A, cast: Day of Judgment }
  - resolve: all
  - expect:
      Walking Corpse: { zone: graveyard }
      B: { battlefield: [Millstone] }
