name: Vampire Gourmand may eat another creature to draw a card and go unblocked
players:
  A:
    battlefield: [2 Swamp, Bear Cub]
    hand: [Vampire Gourmand]
  B:
    battlefield: [Wall of Vines]
steps:
  - { by: A, cast: Vampire Gourmand }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: A, attack: { Vampire Gourmand: B } }
  - resolve: all
  - refuse: { by: A, answer: [Vampire Gourmand] }
  - { by: A, answer: [Bear Cub] }
  - expect:
      A: { hand: 2, graveyard: [Bear Cub] }
  - refuse: { by: B, block: { Wall of Vines: Vampire Gourmand } }
  - advance: main2
  - expect:
      B: { life: 18 }
---
name: Without the sacrifice, Vampire Gourmand draws nothing and can be blocked
players:
  A:
    battlefield: [Vampire Gourmand, Bear Cub]
  B:
    battlefield: [Wall of Vines]
steps:
  - { by: A, attack: { Vampire Gourmand: B } }
  - resolve: all
  - { by: A, answer: false }
  - { by: B, block: { Wall of Vines: Vampire Gourmand } }
  - advance: main2
  - expect:
      A: { hand: 0 }
      B: { life: 20 }
