name: Luminous Rebuke costs {1}{W} for a tapped creature only
players:
  A:
    battlefield: [2 Plains]
    hand: [Luminous Rebuke]
  B:
    battlefield: [{ card: Bear Cub, tapped: true }, Centaur Courser]
steps:
  - refuse: { by: A, cast: Luminous Rebuke, targets: [Centaur Courser] }
  - { by: A, cast: Luminous Rebuke, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
---
name: Luminous Rebuke destroys an untapped creature at full price
players:
  A:
    pool: [5 white]
    hand: [Luminous Rebuke]
  B:
    battlefield: [{ card: Bear Cub, tapped: true }, Centaur Courser]
steps:
  - { by: A, cast: Luminous Rebuke, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { zone: graveyard }
      A: { pool: 0 }
