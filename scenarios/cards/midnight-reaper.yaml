name: Midnight Reaper triggers for itself and each nontoken creature of yours that dies with it
players:
  A:
    battlefield: [3 Swamp, Bear Cub, { token: { types: [creature], subtypes: [Cat], power: 1, toughness: 1 } }]
    hand: [Midnight Reaper]
  B:
    battlefield: [4 Plains, Walking Corpse]
    hand: [Day of Judgment]
steps:
  - { by: A, cast: Midnight Reaper }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: B, cast: Day of Judgment }
  - resolve: all
  - expect:
      A: { life: 18, hand: 2 }
