name: Dauntless Veteran rallies your creatures as it attacks
players:
  A:
    battlefield: [3 Plains, Walking Corpse]
    hand: [Dauntless Veteran]
  B: {}
steps:
  - { by: A, cast: Dauntless Veteran }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Dauntless Veteran: B } }
  - resolve: all
  - expect:
      Dauntless Veteran: { power: 3, toughness: 3 }
      Walking Corpse: { power: 3, toughness: 3 }
