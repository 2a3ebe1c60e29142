name: Pacifism stops a creature from blocking and attacking
players:
  A:
    battlefield: [2 Plains, Bear Cub]
    hand: [Pacifism]
  B:
    battlefield: [Centaur Courser, Walking Corpse]
steps:
  - { by: A, cast: Pacifism, targets: [Centaur Courser] }
  - resolve: all
  - { by: A, attack: { Bear Cub: B } }
  - refuse: { by: B, block: { Centaur Courser: Bear Cub } }
  - { by: B, block: {} }
  - refuse: { by: B, attack: { Centaur Courser: A } }
  - { by: B, attack: { Walking Corpse: A } }
  - expect:
      Pacifism: { attached_to: Centaur Courser }
      Walking Corpse: { attacking: true }
