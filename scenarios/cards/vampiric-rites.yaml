name: Vampiric Rites trades a creature for 1 life and a card
players:
  A:
    battlefield: [5 Swamp, Bear Cub]
    hand: [Vampiric Rites]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Vampiric Rites }
  - resolve: all
  - { by: A, activate: Vampiric Rites, pay: [Bear Cub] }
  - resolve: all
  - expect:
      A: { life: 21, hand: 1, graveyard: [Bear Cub] }
  - refuse: { by: A, activate: Vampiric Rites }
