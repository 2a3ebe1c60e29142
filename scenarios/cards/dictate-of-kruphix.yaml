name: Dictate of Kruphix gives each player an extra card
players:
  A:
    battlefield: [3 Island]
    hand: [Dictate of Kruphix]
  B: {}
steps:
  - { by: A, cast: Dictate of Kruphix }
  - resolve: all
  - advance: { step: main1, active: B }
  - expect:
      B: { hand: 2 }
      A: { hand: 0 }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: 2 }
