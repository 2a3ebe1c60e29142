name: Abrade deals 3 damage or destroys an artifact
players:
  A:
    battlefield: [4 Mountain]
    hand: [Abrade, Abrade]
  B:
    battlefield: [Colossal Dreadmaw, Millstone]
steps:
  - { by: A, cast: Abrade, targets: [Colossal Dreadmaw], modes: [1] }
  - resolve: all
  - refuse: { by: A, cast: Abrade, targets: [Colossal Dreadmaw], modes: [2] }
  - { by: A, cast: Abrade, targets: [Millstone], modes: [2] }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { damage: 3 }
      Millstone: { zone: graveyard }
