name: Dragonmaster Outcast makes a Dragon with six lands
players:
  A:
    battlefield: [5 Mountain]
    hand: [Dragonmaster Outcast]
  B: {}
steps:
  - { by: A, cast: Dragonmaster Outcast }
  - resolve: all
  - advance: { step: main1, active: A }
  - expect:
      A: { controls: { Dragon: 0 } }
  - { by: A, play: Plains }
  - advance: { step: main1, active: A }
  - expect:
      Dragon: { power: 5, toughness: 5, has: [flying] }
