name: Sleep holds down one player's creatures for one untap step, those already tapped included
players:
  A:
    battlefield: [4 Island, { card: Walking Corpse, as: corpse }]
    hand: [Sleep]
  B:
    battlefield: [Swamp, { card: Centaur Courser, as: courser }, { card: Giant Spider, as: spider, tapped: true }]
steps:
  - { by: A, cast: Sleep, targets: [B] }
  - resolve: all
  - expect:
      courser: { tapped: true }
      corpse: { tapped: false }
      Swamp: { tapped: false }
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { tapped: true }
      spider: { tapped: true }
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { tapped: false }
      spider: { tapped: false }
