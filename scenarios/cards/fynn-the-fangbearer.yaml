name: Fynn poisons through creatures with deathtouch
players:
  A:
    battlefield: [2 Forest, Walking Corpse]
    hand: [{ card: "Fynn, the Fangbearer", as: fynn }]
  B: {}
steps:
  - { by: A, cast: fynn }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { fynn: B, Walking Corpse: B } }
  - advance: main2
  - expect:
      B: { life: 17, counters: { poison: 2 } }
