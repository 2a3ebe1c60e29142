name: Moment of Triumph pumps and gains 2 life, but not if its target has gone
players:
  A:
    battlefield: [2 Plains, Bear Cub, Savannah Lions]
    hand: [2 Moment of Triumph]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Moment of Triumph, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { power: 4, toughness: 4 }
      A: { life: 22 }
  - { by: A, cast: Moment of Triumph, targets: [Savannah Lions] }
  - { by: B, cast: Shock, targets: [Savannah Lions] }
  - resolve: all
  - expect:
      A: { life: 22 }
