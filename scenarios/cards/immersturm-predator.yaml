name: Immersturm Predator taps itself for a sacrifice, and so feeds
players:
  A:
    battlefield: [3 Swamp, Mountain, Walking Corpse]
    hand: [Immersturm Predator]
  B: {}
steps:
  - { by: A, cast: Immersturm Predator }
  - resolve: all
  - { by: A, activate: Immersturm Predator, pay: [Walking Corpse] }
  - resolve: all
  - { by: A, answer: [Walking Corpse] }
  - expect:
      Immersturm Predator: { tapped: true, counters: { "+1/+1": 1 }, has: [indestructible] }
      Walking Corpse: { zone: exile }
