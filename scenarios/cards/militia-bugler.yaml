name: Militia Bugler takes a creature of power 2 or less from the top four and buries the rest
players:
  A:
    battlefield: [3 Plains]
    hand: [Militia Bugler]
    library: [Centaur Courser, Giant Spider, Shock, Rustwing Falcon, Walking Corpse]
  B: {}
steps:
  - { by: A, cast: Militia Bugler }
  - resolve: all
  - refuse: { by: A, answer: [Centaur Courser] }
  - refuse: { by: A, answer: [Shock] }
  - refuse: { by: A, answer: [Walking Corpse] }
  - refuse: { by: A, answer: [Giant Spider, Rustwing Falcon] }
  - { by: A, answer: [Giant Spider] }
  - expect:
      Militia Bugler: { has: [vigilance] }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: [Giant Spider, Walking Corpse], library: 3 }
