name: Mist-Cloaked Herald cannot be blocked, though its companion can
players:
  A:
    battlefield: [Island, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Mist-Cloaked Herald, as: herald }]
  B:
    battlefield: [{ card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: herald }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { herald: B, corpse: B } }
  - refuse: { by: B, block: { spider: herald } }
  - { by: B, block: { spider: corpse } }
  - advance: main2
  - expect:
      B: { life: 19 }
