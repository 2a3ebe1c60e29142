name: Waterknot taps a creature and keeps it tapped until the Aura is gone
players:
  A:
    battlefield: [3 Island]
    hand: [Waterknot]
  B:
    battlefield: [2 Forest, { card: Centaur Courser, as: courser }, { card: Giant Spider, as: spider, tapped: true }]
    hand: [Naturalize]
steps:
  - { by: A, cast: Waterknot, targets: [courser] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { tapped: true }
      spider: { tapped: false }
  - advance: { step: upkeep, active: B }
  - { by: B, cast: Naturalize, targets: [Waterknot] }
  - resolve: all
  - expect:
      courser: { tapped: true }
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { tapped: false }
