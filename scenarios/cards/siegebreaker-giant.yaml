name: Siegebreaker Giant stops one creature blocking for the turn
players:
  A:
    battlefield: [9 Mountain, { card: Centaur Courser, as: courser }]
    hand: [{ card: Siegebreaker Giant, as: giant }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: giant }
  - resolve: all
  - { by: A, activate: giant, targets: [wall] }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - refuse: { by: B, block: { wall: courser } }
  - { by: B, block: { spider: courser } }
  - advance: { step: main1, active: A }
  - { by: A, attack: { giant: B } }
  - { by: B, block: { wall: giant } }
  - { by: A, activate: giant, targets: [wall] }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 19 }
