name: Krenko makes a Goblin for each Goblin you control, himself included
players:
  A:
    battlefield: [4 Mountain, Raging Redcap, Bear Cub]
    hand: ["Krenko, Mob Boss"]
  B:
    battlefield: [Boggart Brute]
steps:
  - { by: A, cast: "Krenko, Mob Boss" }
  - resolve: all
  - refuse: { by: A, activate: "Krenko, Mob Boss" }
  - advance: { step: main1, active: A }
  - { by: A, activate: "Krenko, Mob Boss" }
  - resolve: all
  - expect:
      A: { controls: { Goblin: 2 } }
      "Krenko, Mob Boss": { tapped: true }
  - advance: { step: main1, active: A }
  - { by: A, activate: "Krenko, Mob Boss" }
  - resolve: all
  - expect:
      A: { controls: { Goblin: 6 } }
