name: Adaptive Automaton joins the chosen type and strengthens your others
players:
  A:
    battlefield: [3 Plains, Walking Corpse, Centaur Courser]
    hand: [Adaptive Automaton]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Adaptive Automaton }
  - resolve: all
  - { by: A, answer: Zombie }
  - expect:
      Adaptive Automaton: { power: 2, toughness: 2, subtypes: [Construct, Zombie] }
      A/Walking Corpse: { power: 3, toughness: 3 }
      B/Walking Corpse: { power: 2, toughness: 2 }
      Centaur Courser: { power: 3, toughness: 3 }
