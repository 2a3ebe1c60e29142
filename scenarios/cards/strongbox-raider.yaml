name: After an attack, Strongbox Raider exiles two cards and lets you play one through your next turn
players:
  A:
    battlefield: [4 Mountain, Bear Cub]
    hand: [Strongbox Raider]
    library: [Shock, Forest, 5 Plains]
  B: {}
steps:
  - { by: A, attack: { Bear Cub: B } }
  - advance: main2
  - { by: A, cast: Strongbox Raider }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      A: { exile: [Shock, Forest] }
  - refuse: { by: A, play: Forest }
  - advance: { step: end, active: A }
  - advance: { step: end, active: A }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 16 }
---
name: Strongbox Raider's permission covers a land
players:
  A:
    battlefield: [4 Mountain, Bear Cub]
    hand: [Strongbox Raider]
    library: [Shock, Forest]
  B: {}
steps:
  - { by: A, attack: { Bear Cub: B } }
  - advance: main2
  - { by: A, cast: Strongbox Raider }
  - resolve: all
  - { by: A, answer: [Forest] }
  - { by: A, play: Forest }
  - expect:
      A: { exile: [Shock] }
---
name: Strongbox Raider needs an attack, and its permission ends with your next turn
players:
  A:
    battlefield: [8 Mountain, Bear Cub]
    hand: [2 Strongbox Raider]
    library: [Shock, 5 Forest]
  B: {}
steps:
  - { by: A, cast: Strongbox Raider }
  - resolve: all
  - expect:
      A: { exile: 0 }
  - { by: A, attack: { Bear Cub: B } }
  - advance: main2
  - { by: A, cast: Strongbox Raider }
  - resolve: all
  - { by: A, answer: [Shock] }
  - advance: { step: main1, active: A }
  - advance: { step: upkeep, active: B }
  - refuse: { by: A, cast: Shock, targets: [B] }
