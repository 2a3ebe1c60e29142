name: Dawnwing Marshal gives your creatures +1/+1
players:
  A:
    battlefield: [7 Plains, Walking Corpse]
    hand: [Dawnwing Marshal]
  B: {}
steps:
  - { by: A, cast: Dawnwing Marshal }
  - resolve: all
  - { by: A, activate: Dawnwing Marshal }
  - resolve: all
  - expect:
      Dawnwing Marshal: { power: 3, toughness: 3 }
      Walking Corpse: { power: 3, toughness: 3 }
