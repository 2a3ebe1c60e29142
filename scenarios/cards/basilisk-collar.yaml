name: Basilisk Collar gives deathtouch and lifelink
players:
  A:
    battlefield: [3 Plains, Walking Corpse]
    hand: [Basilisk Collar]
  B: {}
steps:
  - { by: A, cast: Basilisk Collar }
  - resolve: all
  - { by: A, activate: Basilisk Collar, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { has: [deathtouch, lifelink] }
