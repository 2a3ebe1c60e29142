name: Hungry Ghoul eats another creature
players:
  A:
    battlefield: [4 Swamp, Walking Corpse]
    hand: [Hungry Ghoul]
  B: {}
steps:
  - { by: A, cast: Hungry Ghoul }
  - resolve: all
  - { by: A, activate: Hungry Ghoul, pay: [Walking Corpse] }
  - resolve: all
  - expect:
      Hungry Ghoul: { counters: { "+1/+1": 1 } }
      Walking Corpse: { zone: graveyard }
  - refuse: { by: A, activate: Hungry Ghoul }
