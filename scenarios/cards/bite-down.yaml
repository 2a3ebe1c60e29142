name: Bite Down deals damage one way
players:
  A:
    battlefield: [2 Forest, Centaur Courser]
    hand: [Bite Down]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - refuse: { by: A, cast: Bite Down, targets: [Centaur Courser, Centaur Courser] }
  - { by: A, cast: Bite Down, targets: [Centaur Courser, Colossal Dreadmaw] }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { damage: 3 }
      Centaur Courser: { damage: 0 }
