name: Harmless Offering gives a permanent away for good
players:
  A:
    battlefield: [3 Mountain, Millstone]
    hand: [Harmless Offering]
  B: {}
steps:
  - { by: A, cast: Harmless Offering, targets: [B, Millstone] }
  - resolve: all
  - advance: { step: main1, active: A }
  - expect:
      Millstone: { controller: B }
