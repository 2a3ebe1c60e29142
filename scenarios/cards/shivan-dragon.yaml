name: Shivan Dragon gets +1/+0 for each red mana until end of turn
players:
  A:
    battlefield: [8 Mountain]
    hand: [{ card: Shivan Dragon, as: dragon }]
  B: {}
steps:
  - { by: A, cast: dragon }
  - resolve: all
  - { by: A, activate: dragon }
  - { by: A, activate: dragon }
  - resolve: all
  - refuse: { by: A, activate: dragon }
  - expect:
      dragon: { power: 7, toughness: 5, has: [flying] }
  - advance: upkeep
  - expect:
      dragon: { power: 5 }
