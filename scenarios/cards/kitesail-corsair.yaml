name: Kitesail Corsair flies only while attacking, in time for triggers on fliers that attack
players:
  A:
    battlefield: [2 Island, Windreader Sphinx]
    hand: [Kitesail Corsair]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Kitesail Corsair }
  - resolve: all
  - expect:
      Kitesail Corsair: { lacks: [flying] }
  - advance: { step: main1, active: A }
  - { by: A, attack: { Kitesail Corsair: B } }
  - expect:
      Kitesail Corsair: { has: [flying] }
      stack: 1
  - resolve: all
  - { by: A, answer: false }
  - refuse: { by: B, block: { Bear Cub: Kitesail Corsair } }
  - { by: B, block: {} }
  - advance: main2
  - expect:
      Kitesail Corsair: { lacks: [flying] }
      B: { life: 18 }
