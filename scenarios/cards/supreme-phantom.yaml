name: Supreme Phantom boosts its controller's other Spirits, and damage turns lethal when it leaves
players:
  A:
    battlefield: [2 Island, { card: Remorseful Cleric, as: cleric }, Walking Corpse]
    hand: [{ card: Supreme Phantom, as: phantom }]
  B:
    battlefield: [7 Mountain, Vivien's Jaguar]
    hand: [Radiating Lightning, Lightning Strike]
steps:
  - { by: A, cast: phantom }
  - resolve: all
  - expect:
      cleric: { power: 3, toughness: 2 }
      phantom: { power: 1, has: [flying] }
      Walking Corpse: { power: 2 }
      Vivien's Jaguar: { power: 3 }
  - { by: B, cast: Radiating Lightning, targets: [A] }
  - resolve: all
  - expect:
      cleric: { zone: battlefield }
  - { by: B, cast: Lightning Strike, targets: [phantom] }
  - resolve: all
  - expect:
      cleric: { zone: graveyard }
