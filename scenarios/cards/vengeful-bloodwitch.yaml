name: Vengeful Bloodwitch drains for itself and each creature of yours that dies with it
players:
  A:
    battlefield: [2 Swamp, 4 Plains, Bear Cub]
    hand: [Vengeful Bloodwitch, Day of Judgment]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Vengeful Bloodwitch }
  - resolve: all
  - { by: A, cast: Day of Judgment }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 18 }
