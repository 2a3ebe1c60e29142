name: Dragon Mage gives everyone a new hand
players:
  A:
    battlefield: [7 Mountain]
    hand: [Dragon Mage]
  B:
    hand: [Shock]
steps:
  - { by: A, cast: Dragon Mage }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Dragon Mage: B } }
  - advance: combat_damage
  - resolve: all
  - expect:
      A: { hand: 7, graveyard: 1 }
      B: { hand: 7, graveyard: [Shock, Plains] }
