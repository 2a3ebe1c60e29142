name: Preposterous Proportions makes your creatures huge and vigilant for the turn
players:
  A:
    battlefield: [7 Forest, Bear Cub]
    hand: [Preposterous Proportions]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Preposterous Proportions }
  - resolve: all
  - expect:
      Bear Cub: { power: 12, toughness: 12, has: [vigilance] }
      Walking Corpse: { power: 2, toughness: 2 }
  - advance: { step: upkeep, active: B }
  - expect:
      Bear Cub: { power: 2, toughness: 2, lacks: [vigilance] }
