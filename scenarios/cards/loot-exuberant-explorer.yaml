name: Loot allows one more land each turn
players:
  A:
    battlefield: [3 Forest]
    hand: ["Loot, Exuberant Explorer", Island, Swamp, Mountain]
  B: {}
steps:
  - { by: A, cast: "Loot, Exuberant Explorer" }
  - resolve: all
  - { by: A, play: Island }
  - { by: A, play: Swamp }
  - refuse: { by: A, play: Mountain }
  - expect:
      A: { hand: [Mountain] }
---
name: Loot finds among six cards a creature that costs no more than your lands
players:
  A:
    battlefield: ["Loot, Exuberant Explorer", 6 Forest]
    library: [Pelakka Wurm, Colossal Dreadmaw, Shock, 2 Plains, Bear Cub, Centaur Courser]
  B: {}
steps:
  - { by: A, activate: "Loot, Exuberant Explorer" }
  - resolve: all
  - refuse: { by: A, answer: [Pelakka Wurm] }
  - refuse: { by: A, answer: [Centaur Courser] }
  - { by: A, answer: [Colossal Dreadmaw] }
  - expect:
      Colossal Dreadmaw: { zone: battlefield }
      A: { library: 6 }
      "Loot, Exuberant Explorer": { tapped: true }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: [Centaur Courser] }
