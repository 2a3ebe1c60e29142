name: Mighty Leap after blocks pumps and grants flying for the turn but does not undo the block
players:
  A:
    battlefield: [2 Plains, { card: Walking Corpse, as: corpse }]
    hand: [Mighty Leap]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, attack: { corpse: B } }
  - { by: B, block: { courser: corpse } }
  - { by: A, cast: Mighty Leap, targets: [corpse] }
  - resolve: all
  - advance: main2
  - expect:
      corpse: { power: 4, toughness: 4, has: [flying] }
      courser: { zone: graveyard }
      B: { life: 20 }
  - advance: upkeep
  - expect:
      corpse: { zone: battlefield, power: 2, lacks: [flying] }
