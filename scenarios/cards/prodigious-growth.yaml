name: Prodigious Growth gives +7/+7 and trample
players:
  A:
    battlefield: [6 Forest, { card: Centaur Courser, as: courser }]
    hand: [Prodigious Growth]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Prodigious Growth, targets: [courser] }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - { by: B, block: { spider: courser } }
  - advance: main2
  - expect:
      courser: { power: 10, toughness: 10 }
      B: { life: 14 }
