name: Drake Hatcher turns combat damage into a Drake
players:
  A:
    battlefield: [2 Island, Forest]
    hand: [Drake Hatcher, Giant Growth]
  B: {}
steps:
  - { by: A, cast: Drake Hatcher }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, cast: Giant Growth, targets: [Drake Hatcher] }
  - resolve: all
  - refuse: { by: A, activate: Drake Hatcher }
  - { by: A, attack: { Drake Hatcher: B } }
  - advance: combat_damage
  - resolve: all
  - expect:
      Drake Hatcher: { counters: { incubation: 5 } }
  - { by: A, activate: Drake Hatcher }
  - resolve: all
  - expect:
      Drake Hatcher: { counters: { incubation: 2 } }
      Drake: { power: 2, toughness: 2, has: [flying] }
