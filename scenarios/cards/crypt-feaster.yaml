name: Crypt Feaster attacks harder at threshold
players:
  A:
    battlefield: [4 Swamp, Mountain]
    hand: [Crypt Feaster, Shock]
    graveyard: [6 Island]
  B: {}
steps:
  - { by: A, cast: Crypt Feaster }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Crypt Feaster: B } }
  - expect:
      stack: 0
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Crypt Feaster: B } }
  - resolve: all
  - expect:
      Crypt Feaster: { power: 5, toughness: 4 }
