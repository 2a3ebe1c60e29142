name: Deadly Riposte hits a tapped creature and gains 2 life
players:
  A:
    battlefield: [2 Plains]
    hand: [Deadly Riposte]
  B:
    battlefield: [Walking Corpse, { card: Colossal Dreadmaw, tapped: true }]
steps:
  - refuse: { by: A, cast: Deadly Riposte, targets: [Walking Corpse] }
  - { by: A, cast: Deadly Riposte, targets: [Colossal Dreadmaw] }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { damage: 3 }
      A: { life: 22 }
