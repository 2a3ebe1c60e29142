name: Suspicious Bookcase taps to make a creature unblockable for the turn
players:
  A:
    battlefield: [5 Plains, { card: Centaur Courser, as: courser }]
    hand: [{ card: Suspicious Bookcase, as: bookcase }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
steps:
  - { by: A, cast: bookcase }
  - resolve: all
  - refuse: { by: A, activate: bookcase, targets: [courser] }
  - advance: { step: main1, active: A }
  - { by: A, activate: bookcase, targets: [courser] }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - refuse: { by: B, block: { wall: courser } }
  - { by: B, block: {} }
  - advance: { step: main1, active: A }
  - refuse: { by: A, attack: { bookcase: B } }
  - { by: A, attack: { courser: B } }
  - { by: B, block: { wall: courser } }
  - { by: A, activate: bookcase, targets: [courser] }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 17 }
