name: Make Your Move destroys any artifact or enchantment, but only a large creature
players:
  A:
    battlefield: [9 Plains]
    hand: [3 Make Your Move]
  B:
    battlefield: [Field Creeper, Ajani's Welcome, Onakke Ogre, Centaur Courser]
steps:
  - refuse: { by: A, cast: Make Your Move, targets: [Centaur Courser] }
  - { by: A, cast: Make Your Move, targets: [Field Creeper] }
  - { by: A, cast: Make Your Move, targets: [Ajani's Welcome] }
  - { by: A, cast: Make Your Move, targets: [Onakke Ogre] }
  - resolve: all
  - expect:
      B: { battlefield: [Centaur Courser] }
