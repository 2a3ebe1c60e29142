name: Youthful Valkyrie grows when another Angel of yours enters
players:
  A:
    battlefield: [9 Plains]
    hand: [Youthful Valkyrie, Serra Angel, Sun Sentinel]
  B:
    battlefield: [4 Plains]
    hand: [Vanguard Seraph]
steps:
  - { by: A, cast: Youthful Valkyrie }
  - resolve: all
  - { by: A, cast: Serra Angel }
  - resolve: all
  - { by: A, cast: Sun Sentinel }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: B, cast: Vanguard Seraph }
  - resolve: all
  - expect:
      Youthful Valkyrie: { counters: { "+1/+1": 1 }, has: [flying] }
