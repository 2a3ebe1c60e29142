name: Axgard Cavalry gives haste
players:
  A:
    battlefield: [2 Mountain, Walking Corpse]
    hand: [Axgard Cavalry]
  B: {}
steps:
  - { by: A, cast: Axgard Cavalry }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: Axgard Cavalry, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { has: [haste] }
