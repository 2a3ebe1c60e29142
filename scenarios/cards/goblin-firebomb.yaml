name: Goblin Firebomb destroys any permanent
players:
  A:
    battlefield: [8 Plains]
    hand: [Goblin Firebomb]
  B:
    battlefield: [Forest]
steps:
  - { by: A, cast: Goblin Firebomb }
  - resolve: all
  - { by: A, activate: Goblin Firebomb, targets: [Forest] }
  - resolve: all
  - expect:
      Forest: { zone: graveyard }
      Goblin Firebomb: { zone: graveyard }
