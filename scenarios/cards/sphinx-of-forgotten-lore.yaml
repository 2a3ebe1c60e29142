name: Sphinx of Forgotten Lore attacks and gives a card flashback at its mana cost
turn: { active: B, step: end }
players:
  A:
    battlefield: [4 Island]
    hand: [Sphinx of Forgotten Lore]
    graveyard: [Divination, Unsummon, Bear Cub]
  B:
    graveyard: [Shock]
steps:
  - { by: A, cast: Sphinx of Forgotten Lore }
  - resolve: all
  - { by: A, attack: { Sphinx of Forgotten Lore: B } }
  - expect:
      question: { by: A, options: [Divination, Unsummon] }
  - { by: A, answer: [Divination] }
  - resolve: all
  - refuse: { by: A, cast: Divination }
  - advance: main2
  - refuse: { by: A, cast: Unsummon, targets: [Sphinx of Forgotten Lore] }
  - { by: A, cast: Divination, method: flashback }
  - resolve: all
  - expect:
      A: { hand: 3, exile: [Divination] }
      Sphinx of Forgotten Lore: { has: [flying] }
---
name: The flashback from Sphinx of Forgotten Lore has to be paid for, and ends with the turn
players:
  A:
    battlefield: [Sphinx of Forgotten Lore, { card: Island, tapped: true }]
    graveyard: [Unsummon]
  B: {}
steps:
  - { by: A, attack: { Sphinx of Forgotten Lore: B } }
  - resolve: all
  - refuse: { by: A, cast: Unsummon, targets: [Sphinx of Forgotten Lore] }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Unsummon, targets: [Sphinx of Forgotten Lore] }
