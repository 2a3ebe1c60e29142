name: Serra's Guardian gives its controller's creatures vigilance, and losing it mid-attack taps nothing
players:
  A:
    battlefield: [6 Plains, { card: Centaur Courser, as: courser }]
    hand: [{ card: Serra's Guardian, as: guardian }]
  B:
    battlefield: [3 Swamp, Walking Corpse]
    hand: [Murder]
steps:
  - { by: A, cast: guardian }
  - resolve: all
  - expect:
      guardian: { has: [flying, vigilance] }
      Walking Corpse: { lacks: [vigilance] }
  - { by: A, attack: { courser: B } }
  - { by: B, cast: Murder, targets: [guardian] }
  - resolve: all
  - expect:
      courser: { tapped: false, lacks: [vigilance] }
