name: Pulse Tracker costs each opponent 1 life as it attacks
players:
  A:
    battlefield: [Swamp]
    hand: [Pulse Tracker]
  B: {}
  C: {}
steps:
  - { by: A, cast: Pulse Tracker }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Pulse Tracker: B } }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 19 }
      C: { life: 19 }
