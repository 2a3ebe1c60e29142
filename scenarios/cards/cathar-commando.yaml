name: Cathar Commando is sacrificed to destroy an artifact
players:
  A:
    battlefield: [3 Plains]
    hand: [Cathar Commando]
  B:
    battlefield: [Millstone]
steps:
  - { by: A, cast: Cathar Commando }
  - resolve: all
  - { by: A, activate: Cathar Commando, targets: [Millstone] }
  - resolve: all
  - expect:
      Millstone: { zone: graveyard }
      Cathar Commando: { zone: graveyard }
