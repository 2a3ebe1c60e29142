name: Trygon Predator may destroy an artifact or enchantment of the player that it hits
players:
  A:
    battlefield: [2 Forest, Island, Swiftfoot Boots]
    hand: [Trygon Predator]
  B:
    battlefield: [Manalith, Vampiric Rites, Bear Cub]
  C:
    battlefield: [Field Creeper]
steps:
  - { by: A, cast: Trygon Predator }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: A, attack: { Trygon Predator: B } }
  - advance: combat_damage
  - expect:
      question: { by: A, options: [Manalith, Vampiric Rites] }
  - { by: A, answer: [Vampiric Rites] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      B: { life: 18, graveyard: [Vampiric Rites] }
  - advance: { step: main1, active: B }
  - { by: A, attack: { Trygon Predator: C } }
  - advance: combat_damage
  - resolve: all
  - { by: A, answer: false }
  - expect:
      Field Creeper: { zone: battlefield }
