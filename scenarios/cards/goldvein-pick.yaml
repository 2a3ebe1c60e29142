name: Goldvein Pick gives +1/+1 and digs up a Treasure
players:
  A:
    battlefield: [3 Plains, Walking Corpse]
    hand: [Goldvein Pick]
  B: {}
steps:
  - { by: A, cast: Goldvein Pick }
  - resolve: all
  - { by: A, activate: Goldvein Pick, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - advance: main2
  - expect:
      B: { life: 17 }
      A: { controls: { Treasure: 1 } }
