name: Wildborn Preserver pays X for a non-Human, and the counters come by a second trigger
players:
  A:
    battlefield: [6 Forest]
    hand: [Wildborn Preserver, Llanowar Elves]
  B: {}
steps:
  - advance: upkeep
  - { by: A, cast: Wildborn Preserver }
  - resolve: all
  - expect:
      Wildborn Preserver: { has: [reach] }
  - advance: { step: main1, active: A }
  - { by: A, cast: Llanowar Elves }
  - resolve: top
  - resolve: top
  - { by: A, answer: true }
  - { by: A, answer: 3 }
  - expect:
      stack: 1
      Wildborn Preserver: { power: 2 }
  - resolve: all
  - expect:
      Wildborn Preserver: { counters: { "+1/+1": 3 } }
---
name: Wildborn Preserver ignores Humans and opposing creatures
players:
  A:
    battlefield: [Wildborn Preserver, 4 Plains]
    hand: [Sun Sentinel]
  B:
    battlefield: [Island]
    hand: [Spectral Sailor]
steps:
  - { by: A, cast: Sun Sentinel }
  - resolve: top
  - expect:
      stack: 0
  - { by: B, cast: Spectral Sailor }
  - resolve: top
  - expect:
      stack: 0
