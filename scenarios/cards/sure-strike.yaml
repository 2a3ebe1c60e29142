name: Sure Strike wins a combat with +3/+0 and first strike, then wears off
players:
  A:
    battlefield: [2 Mountain, { card: Walking Corpse, as: corpse }]
    hand: [Sure Strike]
  B:
    battlefield: [{ card: Thornhide Wolves, as: wolves }]
steps:
  - { by: A, attack: { corpse: B } }
  - { by: B, block: { wolves: corpse } }
  - { by: A, cast: Sure Strike, targets: [corpse] }
  - resolve: all
  - advance: main2
  - expect:
      wolves: { zone: graveyard }
      corpse: { power: 5, toughness: 2, damage: 0 }
  - advance: upkeep
  - expect:
      corpse: { power: 2, lacks: [first strike] }
