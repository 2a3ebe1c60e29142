name: Fraying Omnipotence takes half of each player's life, hand and creatures, rounded up
why: The choices go in turn order and the sacrifices happen together (CR 101.4).
players:
  A:
    battlefield: [5 Swamp, Walking Corpse]
    hand: [Fraying Omnipotence, Shock, Cancel, Murder]
  B:
    life: 7
    battlefield: [Centaur Courser, Giant Spider, Onakke Ogre, Millstone]
    hand: [Divination, Forest]
steps:
  - { by: A, cast: Fraying Omnipotence }
  - resolve: all
  - refuse: { by: A, answer: [Shock] }
  - { by: A, answer: [Shock, Cancel] }
  - { by: B, answer: [Forest] }
  - expect:
      Walking Corpse: { zone: battlefield }
  - { by: B, answer: [Centaur Courser, Giant Spider] }
  - expect:
      A: { life: 10, hand: [Murder], battlefield: [5 Swamp] }
      B: { life: 3, hand: [Divination], battlefield: [Onakke Ogre, Millstone] }
