name: Herald of Faith gains two life when it attacks, and not when others do
players:
  A:
    battlefield: [5 Plains, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Herald of Faith, as: herald }]
  B: {}
steps:
  - { by: A, cast: herald }
  - resolve: all
  - { by: A, attack: { corpse: B } }
  - advance: { step: main1, active: A }
  - expect:
      A: { life: 20 }
  - { by: A, attack: { herald: B } }
  - resolve: all
  - expect:
      A: { life: 22 }
      herald: { has: [flying] }
