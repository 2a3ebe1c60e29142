name: Dwynen leads Elves and gains life for those that attack
players:
  A:
    battlefield: [4 Forest, Llanowar Elves, Walking Corpse]
    hand: [{ card: "Dwynen, Gilt-Leaf Daen", as: dwynen }]
  B: {}
steps:
  - { by: A, cast: dwynen }
  - resolve: all
  - expect:
      Llanowar Elves: { power: 2, toughness: 2 }
  - advance: { step: main1, active: A }
  - { by: A, attack: { dwynen: B, Llanowar Elves: B, Walking Corpse: B } }
  - resolve: all
  - expect:
      A: { life: 22 }
      dwynen: { power: 3, toughness: 4 }
