name: Gargoyle Sentinel trades defender for flying for one turn
players:
  A:
    battlefield: [3 Plains]
    hand: [{ card: Gargoyle Sentinel, as: gargoyle }]
  B: {}
steps:
  - { by: A, cast: gargoyle }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: gargoyle }
  - resolve: all
  - expect:
      gargoyle: { has: [flying], lacks: [defender] }
  - { by: A, attack: { gargoyle: B } }
  - advance: { step: main1, active: A }
  - expect:
      B: { life: 17 }
      gargoyle: { has: [defender], lacks: [flying] }
  - refuse: { by: A, attack: { gargoyle: B } }
