name: Gateway Sneak slips through after a Gate and draws
players:
  A:
    battlefield: [3 Island]
    hand: [Gateway Sneak, Dimir Guildgate]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Gateway Sneak }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, play: Dimir Guildgate }
  - resolve: all
  - { by: A, attack: { Gateway Sneak: B } }
  - refuse: { by: B, block: { Walking Corpse: Gateway Sneak } }
  - advance: main2
  - expect:
      A: { hand: 2 }
