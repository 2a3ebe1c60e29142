name: Redcap Gutter-Dweller brings Rats that cannot block, and eats one for a counter and a card
players:
  A:
    battlefield: [4 Mountain, Aegis Turtle]
    hand: [Redcap Gutter-Dweller]
    library: [Shock, 5 Plains]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Redcap Gutter-Dweller }
  - resolve: all
  - expect:
      A: { controls: { Rat: 2 } }
      Redcap Gutter-Dweller: { has: [menace] }
  - { by: B, attack: { Bear Cub: A } }
  - refuse: { by: A, block: { Rat: Bear Cub } }
  - { by: A, block: {} }
  - advance: { step: upkeep, active: A }
  - resolve: all
  - refuse: { by: A, answer: [Redcap Gutter-Dweller] }
  - { by: A, answer: [Rat] }
  - expect:
      Redcap Gutter-Dweller: { counters: { "+1/+1": 1 } }
      A: { exile: [Shock] }
      Rat: { power: 1, toughness: 1, colors: [black] }
  - advance: main1
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: Redcap Gutter-Dweller does nothing without a sacrifice
turn: { active: B, step: end }
players:
  A:
    battlefield: [Redcap Gutter-Dweller, Bear Cub]
  B: {}
steps:
  - advance: { step: upkeep, active: A }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      Redcap Gutter-Dweller: { counters: { "+1/+1": 0 } }
      A: { exile: 0 }
