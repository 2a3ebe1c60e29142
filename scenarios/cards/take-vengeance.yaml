name: Take Vengeance destroys only a tapped creature
players:
  A:
    battlefield: [2 Plains]
    hand: [Take Vengeance]
  B:
    battlefield: [{ card: Centaur Courser, tapped: true }, Giant Spider]
steps:
  - refuse: { by: A, cast: Take Vengeance, targets: [Giant Spider] }
  - { by: A, cast: Take Vengeance, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      B: { graveyard: [Centaur Courser] }
