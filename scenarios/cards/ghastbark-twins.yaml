name: Ghastbark Twins blocks two attackers but not three
players:
  A:
    battlefield: [7 Forest]
    hand: [{ card: Ghastbark Twins, as: twins }]
  B:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Centaur Courser, as: courser }
      - { card: Onakke Ogre, as: ogre }
steps:
  - { by: A, cast: twins }
  - resolve: all
  - { by: B, attack: { corpse: A, courser: A, ogre: A } }
  - refuse: { by: A, block: { twins: [corpse, courser, ogre] } }
  - { by: A, block: { twins: [corpse, courser] } }
  - advance: combat_damage
  - expect:
      twins: { damage: 5, has: [trample] }
      A: { life: 16 }
      B: { battlefield: [Onakke Ogre] }
