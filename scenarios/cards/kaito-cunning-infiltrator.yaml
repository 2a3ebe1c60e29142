name: Kaito slips a creature through, loots, and grows with each creature that connects
players:
  A:
    battlefield: [3 Island, Bear Cub, Centaur Courser]
    hand: ["Kaito, Cunning Infiltrator", Shock]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: "Kaito, Cunning Infiltrator" }
  - resolve: all
  - { by: A, activate: "Kaito, Cunning Infiltrator", targets: [Bear Cub] }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      A: { hand: [Plains], graveyard: [Shock] }
      "Kaito, Cunning Infiltrator": { counters: { loyalty: 4 } }
  - { by: A, attack: { Bear Cub: B, Centaur Courser: B } }
  - refuse: { by: B, block: { Walking Corpse: Bear Cub } }
  - { by: B, block: {} }
  - advance: main2
  - expect:
      "Kaito, Cunning Infiltrator": { counters: { loyalty: 6 } }
      B: { life: 15 }
---
name: Kaito loots with no target
players:
  A:
    battlefield: ["Kaito, Cunning Infiltrator"]
  B: {}
steps:
  - { by: A, activate: "Kaito, Cunning Infiltrator", targets: [] }
  - resolve: all
  - expect:
      A: { hand: 0, graveyard: [Plains] }
---
name: Kaito makes a Ninja
players:
  A:
    battlefield: ["Kaito, Cunning Infiltrator"]
  B: {}
steps:
  - { by: A, activate: "Kaito, Cunning Infiltrator", ability: 2 }
  - resolve: all
  - expect:
      Ninja: { power: 2, toughness: 1, colors: [blue], token: true }
      "Kaito, Cunning Infiltrator": { counters: { loyalty: 1 } }
---
name: Kaito's emblem makes its owner a Ninja for anyone's spell
players:
  A:
    battlefield: [Mountain, { card: "Kaito, Cunning Infiltrator", counters: { loyalty: 9 } }]
    hand: [Shock]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, activate: "Kaito, Cunning Infiltrator", ability: 3 }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: B, cast: B/Shock, targets: [A] }
  - resolve: all
  - expect:
      A: { controls: { Ninja: 2 } }
      B: { controls: { Ninja: 0 } }
      "Kaito, Cunning Infiltrator": { zone: graveyard }
