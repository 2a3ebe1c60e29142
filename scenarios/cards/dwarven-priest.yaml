name: Dwarven Priest counts your creatures, itself included, as its trigger resolves
players:
  A:
    battlefield: [4 Plains, { card: Walking Corpse, as: corpse }, Centaur Courser]
    hand: [Dwarven Priest]
  B:
    battlefield: [Mountain, Giant Spider]
    hand: [Shock]
steps:
  - { by: A, cast: Dwarven Priest }
  - resolve: top
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 22 }
