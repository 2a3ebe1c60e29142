name: Valiant Knight boosts its controller's other Knights and gives them all double strike for a turn
players:
  A:
    battlefield: [9 Plains, { card: Cavalry Drillmaster, as: other }, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Valiant Knight, as: valiant }]
  B:
    battlefield: [{ card: Novice Knight, as: theirs }]
steps:
  - { by: A, cast: valiant }
  - resolve: all
  - { by: A, activate: valiant }
  - resolve: all
  - expect:
      valiant: { power: 3, has: [double strike] }
      other: { power: 3, toughness: 2, has: [double strike] }
      corpse: { power: 2, lacks: [double strike] }
      theirs: { power: 2, lacks: [double strike] }
  - { by: A, attack: { other: B } }
  - { by: B, block: {} }
  - advance: upkeep
  - expect:
      B: { life: 14 }
      other: { lacks: [double strike] }
