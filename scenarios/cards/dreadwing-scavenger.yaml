name: Dreadwing Scavenger loots as it enters and attacks, and grows at threshold
players:
  A:
    battlefield: [2 Island, Swamp]
    hand: [Dreadwing Scavenger]
    graveyard: [5 Shock]
  B: {}
steps:
  - { by: A, cast: Dreadwing Scavenger }
  - resolve: all
  - expect:
      A: { graveyard: 6 }
      Dreadwing Scavenger: { power: 2, toughness: 2 }
  - advance: { step: main1, active: A }
  - { by: A, attack: { Dreadwing Scavenger: B } }
  - resolve: all
  - { by: A, answer: [Plains] }
  - expect:
      Dreadwing Scavenger: { power: 3, toughness: 3, has: [deathtouch] }
