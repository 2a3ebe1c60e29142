name: Faebloom Trick makes two Faeries and then taps a creature
players:
  A:
    battlefield: [3 Island]
    hand: [Faebloom Trick]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Faebloom Trick }
  - resolve: top
  - expect:
      A: { controls: { Faerie: 2 } }
      stack: 1
  - resolve: all
  - expect:
      Walking Corpse: { tapped: true }
---
name: Faebloom Trick needs no creature to tap
players:
  A:
    battlefield: [3 Island]
    hand: [Faebloom Trick]
  B: {}
steps:
  - { by: A, cast: Faebloom Trick }
  - resolve: all
  - expect:
      A: { controls: { Faerie: 2 } }
