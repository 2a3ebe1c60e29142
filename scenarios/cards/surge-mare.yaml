name: Surge Mare pumps itself, slips past green creatures and loots on damaging an opponent
players:
  A:
    battlefield: [2 Island]
    hand: [{ card: Surge Mare, as: mare }]
    library: [Shock, Murder, Forest]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, Walking Corpse]
steps:
  - { by: A, cast: mare }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: mare }
  - resolve: all
  - expect:
      mare: { power: 2, toughness: 3 }
  - { by: A, attack: { mare: B } }
  - refuse: { by: B, block: { spider: mare } }
  - { by: B, block: {} }
  - advance: main2
  - { by: A, answer: true }
  - { by: A, answer: [Shock] }
  - expect:
      A: { hand: [Murder], graveyard: [Shock] }
      B: { life: 18 }
  - advance: upkeep
  - expect:
      mare: { power: 0, toughness: 5 }
---
name: Surge Mare with no power deals no damage and does not loot
why: CR 120.8.
players:
  A:
    battlefield: [{ card: Surge Mare, as: mare }]
  B: {}
steps:
  - { by: A, attack: { mare: B } }
  - advance: main2
  - expect:
      A: { hand: 0 }
      question: none
---
name: Surge Mare's controller who declines the draw does not discard
players:
  A:
    battlefield: [2 Island, { card: Surge Mare, as: mare }]
    hand: [Shock]
  B: {}
steps:
  - { by: A, activate: mare }
  - resolve: all
  - { by: A, attack: { mare: B } }
  - advance: main2
  - { by: A, answer: false }
  - expect:
      A: { hand: [Shock] }
