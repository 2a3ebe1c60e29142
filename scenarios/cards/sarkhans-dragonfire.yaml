name: Sarkhan's Dragonfire deals 3 and takes a red card from the top five
players:
  A:
    battlefield: [5 Mountain]
    hand: [Sarkhan's Dragonfire]
    library: [Mountain, Murder, 2 Forest, Shock, Lava Axe]
  B: {}
steps:
  - { by: A, cast: Sarkhan's Dragonfire, targets: [B] }
  - resolve: all
  - refuse: { by: A, answer: [Murder] }
  - refuse: { by: A, answer: [Lava Axe] }
  - { by: A, answer: [Shock] }
  - advance: { step: main1, active: A }
  - expect:
      B: { life: 17 }
      A: { hand: [Shock, Lava Axe], library: 4 }
---
name: Sarkhan's Dragonfire looks at nothing if its target is gone
players:
  A:
    battlefield: [5 Mountain]
    hand: [Sarkhan's Dragonfire]
    library: [Shock, Forest]
  B:
    battlefield: [Mistcaller]
steps:
  - { by: A, cast: Sarkhan's Dragonfire, targets: [Mistcaller] }
  - { by: B, activate: Mistcaller }
  - resolve: all
  - expect:
      A: { hand: 0, library: [Shock, Forest] }
      question: none
