name: Tezzeret, Cruel Machinist animates an artifact until its controller's next turn, and draws
players:
  A:
    battlefield: [6 Island, Millstone]
    hand: [{ card: "Tezzeret, Cruel Machinist", as: tezzeret }]
  B:
    battlefield: [Manalith]
steps:
  - { by: A, cast: tezzeret }
  - resolve: all
  - refuse: { by: A, activate: tezzeret, ability: 2, targets: [Manalith] }
  - { by: A, activate: tezzeret, ability: 2, targets: [Millstone] }
  - resolve: all
  - advance: { step: end, active: B }
  - expect:
      Millstone: { types: [Artifact, Creature], power: 5, toughness: 5 }
  - advance: { step: upkeep, active: A }
  - expect:
      Millstone: { types: [Artifact] }
  - advance: main1
  - { by: A, activate: tezzeret }
  - resolve: all
  - expect:
      A: { hand: 2 }
      tezzeret: { counters: { loyalty: 5 } }
---
name: Tezzeret, Cruel Machinist puts cards in face down as blank 5/5 artifact creatures
why: A face-down permanent has only the characteristics the effect lists (CR 708.2), so nothing triggers.
players:
  A:
    battlefield: [{ card: "Tezzeret, Cruel Machinist", as: tezzeret, counters: { loyalty: 7 } }]
    hand: [{ card: Shock, as: shock }, { card: Pelakka Wurm, as: wurm }, Forest]
  B:
    battlefield: [Mountain]
    hand: [Smelt]
steps:
  - { by: A, activate: tezzeret, ability: 3 }
  - resolve: all
  - { by: A, answer: [shock, wurm] }
  - expect:
      shock: { zone: battlefield, power: 5, toughness: 5, types: [Artifact, Creature], colors: [] }
      wurm: { power: 5, subtypes: [], lacks: [trample] }
      A: { life: 20, hand: [Forest] }
  - { by: B, cast: Smelt, targets: [wurm] }
  - resolve: all
  - expect:
      A: { graveyard: ["Tezzeret, Cruel Machinist", Pelakka Wurm], hand: 1 }
