name: Starlight Snare taps a creature and keeps it tapped
players:
  A:
    battlefield: [3 Island]
    hand: [Starlight Snare]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Starlight Snare, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { tapped: true }
  - advance: { step: main1, active: B }
  - expect:
      Bear Cub: { tapped: true }
