name: Genesis Wave puts in the chosen permanents of mana value X or less
players:
  A:
    battlefield: [7 Forest]
    hand: [Genesis Wave]
    library: [Centaur Courser, Island, Colossal Dreadmaw, Shock, Walking Corpse]
  B: {}
steps:
  - { by: A, cast: Genesis Wave, x: 4 }
  - resolve: all
  - refuse: { by: A, answer: [Colossal Dreadmaw] }
  - { by: A, answer: [Centaur Courser, Island] }
  - expect:
      Centaur Courser: { zone: battlefield }
      Island: { zone: battlefield }
      A: { graveyard: [Colossal Dreadmaw, Shock, Genesis Wave], library: [Walking Corpse] }
