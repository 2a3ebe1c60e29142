name: Squad Rallier takes a creature with power 2 or less from the top four
players:
  A:
    battlefield: [7 Plains]
    hand: [Squad Rallier]
    library: [Centaur Courser, Bear Cub, Shock, Forest, Walking Corpse]
  B: {}
steps:
  - { by: A, cast: Squad Rallier }
  - resolve: all
  - { by: A, activate: Squad Rallier }
  - resolve: all
  - refuse: { by: A, answer: [Centaur Courser] }
  - refuse: { by: A, answer: [Walking Corpse] }
  - { by: A, answer: [Bear Cub] }
  - expect:
      A: { hand: [Bear Cub], library: 4 }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: [Bear Cub, Walking Corpse] }
