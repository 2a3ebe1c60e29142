name: Fireshrieker gives double strike
players:
  A:
    battlefield: [5 Plains, Walking Corpse]
    hand: [Fireshrieker]
  B: {}
steps:
  - { by: A, cast: Fireshrieker }
  - resolve: all
  - { by: A, activate: Fireshrieker, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { has: [double strike] }
