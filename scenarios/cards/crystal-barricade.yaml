name: Crystal Barricade shields you and your other creatures
players:
  A:
    battlefield: [2 Plains, Walking Corpse]
    hand: [Crystal Barricade]
  B:
    battlefield: [2 Mountain, Centaur Courser]
    hand: [2 Shock]
steps:
  - { by: A, cast: Crystal Barricade }
  - resolve: all
  - refuse: { by: B, cast: Shock, targets: [A] }
  - { by: B, cast: Shock, targets: [Walking Corpse] }
  - resolve: all
  - { by: B, cast: Shock, targets: [Crystal Barricade] }
  - resolve: all
  - expect:
      Walking Corpse: { zone: battlefield, damage: 0 }
      Crystal Barricade: { damage: 2 }
  - { by: A, attack: { Walking Corpse: B } }
  - { by: B, block: { Centaur Courser: Walking Corpse } }
  - advance: main2
  - expect:
      Walking Corpse: { zone: graveyard }
