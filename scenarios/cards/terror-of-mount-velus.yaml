name: Terror of Mount Velus gives double strike for the turn to the creatures you control then
players:
  A:
    battlefield: [8 Mountain, Bear Cub]
    hand: [Terror of Mount Velus, Stromkirk Noble]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Terror of Mount Velus }
  - resolve: all
  - { by: A, cast: Stromkirk Noble }
  - resolve: all
  - expect:
      Bear Cub: { has: [double strike] }
      Stromkirk Noble: { lacks: [double strike] }
      Walking Corpse: { lacks: [double strike] }
  - advance: upkeep
  - expect:
      Bear Cub: { lacks: [double strike] }
      Terror of Mount Velus: { has: [flying, double strike] }
