name: Slagstorm deals 3 damage to each creature, or to each player
players:
  A:
    battlefield: [6 Mountain, Centaur Courser]
    hand: [2 Slagstorm]
  B:
    battlefield: [Serra Angel]
steps:
  - { by: A, cast: Slagstorm, modes: [2] }
  - resolve: all
  - expect:
      A: { life: 17 }
      B: { life: 17 }
      Serra Angel: { damage: 0 }
  - { by: A, cast: Slagstorm, modes: [1] }
  - resolve: all
  - expect:
      Centaur Courser: { zone: graveyard }
      Serra Angel: { damage: 3 }
      B: { life: 17 }
