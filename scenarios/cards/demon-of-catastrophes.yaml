name: Demon of Catastrophes costs one of your creatures
players:
  A:
    battlefield: [8 Swamp]
    hand: [{ card: Demon of Catastrophes, as: demon }, { card: Walking Corpse, as: corpse }]
  B:
    battlefield: [Centaur Courser]
steps:
  - refuse: { by: A, cast: demon }
  - { by: A, cast: corpse }
  - resolve: all
  - refuse: { by: A, cast: demon, pay: [Centaur Courser] }
  - { by: A, cast: demon, pay: [corpse] }
  - expect:
      corpse: { zone: graveyard }
      stack: 1
  - resolve: all
  - expect:
      demon: { zone: battlefield, has: [flying, trample] }
