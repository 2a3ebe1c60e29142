name: Fishing Pole is baited, and catches a Fish when its bearer untaps
players:
  A:
    battlefield: [4 Plains, Walking Corpse]
    hand: [Fishing Pole]
  B: {}
steps:
  - { by: A, cast: Fishing Pole }
  - resolve: all
  - { by: A, activate: Fishing Pole, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, activate: Walking Corpse }
  - resolve: all
  - expect:
      Fishing Pole: { tapped: true, counters: { bait: 1 } }
      Walking Corpse: { tapped: true }
  - advance: { step: main1, active: A }
  - expect:
      Fishing Pole: { counters: { bait: 0 } }
      Fish: { power: 1, toughness: 1 }
  - { by: A, attack: { Walking Corpse: B } }
  - advance: { step: main1, active: A }
  - expect:
      A: { controls: { Fish: 1 } }
