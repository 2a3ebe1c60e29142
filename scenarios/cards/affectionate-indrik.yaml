name: Affectionate Indrik may fight as it enters
players:
  A:
    battlefield: [6 Forest, Walking Corpse]
    hand: [Affectionate Indrik]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Affectionate Indrik }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Centaur Courser: { zone: graveyard }
      Affectionate Indrik: { damage: 3 }
