name: Offer Immortality lets a small creature kill a large one and live
players:
  A:
    battlefield: [2 Swamp, Bear Cub]
    hand: [Offer Immortality]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: { Colossal Dreadmaw: Bear Cub } }
  - { by: A, cast: Offer Immortality, targets: [Bear Cub] }
  - resolve: all
  - advance: main2
  - expect:
      Bear Cub: { zone: battlefield }
      Colossal Dreadmaw: { zone: graveyard }
  - advance: { step: upkeep, active: B }
  - expect:
      Bear Cub: { lacks: [deathtouch, indestructible] }
