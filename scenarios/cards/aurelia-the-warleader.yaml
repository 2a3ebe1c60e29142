name: Aurelia adds one combat, and only one
players:
  A:
    battlefield: [4 Mountain, 2 Plains, Walking Corpse]
    hand: [{ card: "Aurelia, the Warleader", as: aurelia }]
  B: {}
steps:
  - { by: A, cast: aurelia }
  - resolve: all
  - { by: A, attack: { aurelia: B, Walking Corpse: B } }
  - resolve: all
  - expect:
      Walking Corpse: { tapped: false }
  - advance: end_combat
  - { by: A, attack: { aurelia: B, Walking Corpse: B } }
  - expect:
      stack: 0
  - advance: end
  - expect:
      B: { life: 10 }
