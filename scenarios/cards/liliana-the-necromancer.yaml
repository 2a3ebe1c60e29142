name: Liliana's +1 costs a player two life, and her −1 returns your creature card
players:
  A:
    battlefield: [5 Swamp]
    hand: [{ card: "Liliana, the Necromancer", as: liliana }]
    graveyard: [{ card: Walking Corpse, as: corpse }, Shock]
  B:
    graveyard: [Centaur Courser]
steps:
  - { by: A, cast: liliana }
  - resolve: all
  - { by: A, activate: liliana, ability: 1, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 18 }
      liliana: { counters: { loyalty: 5 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: liliana, ability: 2, targets: [Shock] }
  - refuse: { by: A, activate: liliana, ability: 2, targets: [Centaur Courser] }
  - { by: A, activate: liliana, ability: 2, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: hand }
      liliana: { counters: { loyalty: 4 } }
---
name: Liliana's −7 can take the creatures it has just destroyed
why: By her rulings the cards are chosen after the destruction, from any graveyards.
players:
  A:
    battlefield: [{ card: "Liliana, the Necromancer", as: liliana, counters: { loyalty: 7 } }]
    graveyard: [{ card: Walking Corpse, as: corpse }, Shock]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, activate: liliana, ability: 3, targets: [courser, spider] }
  - resolve: all
  - expect:
      question: { by: A, options: [corpse, courser, spider] }
  - refuse: { by: A, answer: [corpse, courser, spider] }
  - { by: A, answer: [corpse, spider] }
  - expect:
      A: { battlefield: [Walking Corpse, Giant Spider] }
      B: { graveyard: [Centaur Courser] }
---
name: Liliana's −7 works with no targets
players:
  A:
    battlefield: [{ card: "Liliana, the Necromancer", as: liliana, counters: { loyalty: 7 } }]
  B:
    graveyard: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, activate: liliana, ability: 3 }
  - resolve: all
  - { by: A, answer: [courser] }
  - expect:
      courser: { zone: battlefield, controller: A }
---
name: Liliana's −7 returns nothing once its only target is gone
why: An ability with no legal target left does not resolve (CR 608.2b).
players:
  A:
    battlefield: [{ card: "Liliana, the Necromancer", as: liliana, counters: { loyalty: 7 } }]
  B:
    battlefield: [Mountain, { card: Walking Corpse, as: corpse }]
    hand: [Shock]
steps:
  - { by: A, activate: liliana, ability: 3, targets: [corpse] }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      question: none
      corpse: { zone: graveyard }
