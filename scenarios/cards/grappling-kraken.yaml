name: Grappling Kraken taps and stuns for a land
players:
  A:
    battlefield: [6 Island]
    hand: [Grappling Kraken, Forest]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Grappling Kraken }
  - resolve: all
  - { by: A, play: Forest }
  - resolve: all
  - expect:
      Walking Corpse: { tapped: true, counters: { stun: 1 } }
  - advance: upkeep
  - expect:
      Walking Corpse: { tapped: true, counters: { stun: 0 } }
