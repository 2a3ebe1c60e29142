name: Star-Crowned Stag taps a creature of the player it attacks, and of no other
players:
  A:
    battlefield: [4 Plains]
    hand: [{ card: Star-Crowned Stag, as: stag }]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Giant Spider, as: spider }]
  C:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: stag }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { stag: B } }
  - expect:
      question: { by: A, options: [courser, spider] }
  - { by: A, answer: [spider] }
  - resolve: all
  - expect:
      spider: { tapped: true }
  - refuse: { by: B, block: { spider: stag } }
