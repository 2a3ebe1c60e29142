name: Syr Alin attacks and gives your other creatures +1/+1
players:
  A:
    battlefield: [5 Plains, Bear Cub]
    hand: ["Syr Alin, the Lion's Claw"]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: "Syr Alin, the Lion's Claw" }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: A, attack: { "Syr Alin, the Lion's Claw": B } }
  - resolve: all
  - expect:
      "Syr Alin, the Lion's Claw": { power: 4, has: [first strike] }
      Bear Cub: { power: 3, toughness: 3 }
      Walking Corpse: { power: 2 }
  - advance: upkeep
  - expect:
      Bear Cub: { power: 2 }
