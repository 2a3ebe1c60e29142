name: Ancestor Dragon gains 1 life for each attacker
players:
  A:
    battlefield: [6 Plains, Walking Corpse, Centaur Courser]
    hand: [Ancestor Dragon]
  B: {}
steps:
  - { by: A, cast: Ancestor Dragon }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B, Centaur Courser: B } }
  - resolve: all
  - expect:
      A: { life: 22 }
