name: Make a Stand protects only the creatures its caster has as it resolves, for the turn
why: The affected set is fixed on resolution (CR 611.2c).
players:
  A:
    battlefield: [4 Plains, { card: Centaur Courser, as: courser }]
    hand: [Make a Stand, { card: Rustwing Falcon, as: falcon }]
  B:
    battlefield: [3 Swamp, { card: Walking Corpse, as: corpse }]
    hand: [Murder]
steps:
  - { by: B, cast: Murder, targets: [courser] }
  - { by: A, cast: Make a Stand }
  - resolve: all
  - { by: A, cast: falcon }
  - resolve: all
  - expect:
      courser: { zone: battlefield, power: 4, toughness: 3, has: [indestructible] }
      falcon: { power: 1, lacks: [indestructible] }
      corpse: { power: 2, lacks: [indestructible] }
  - advance: upkeep
  - expect:
      courser: { power: 3, lacks: [indestructible] }
