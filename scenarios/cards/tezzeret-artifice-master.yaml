name: Tezzeret, Artifice Master draws one card, or two once a Thopter makes the third artifact
players:
  A:
    battlefield: [5 Island, 2 Millstone]
    hand: [{ card: "Tezzeret, Artifice Master", as: tezzeret }]
  B:
    battlefield: [Manalith]
steps:
  - { by: A, cast: tezzeret }
  - resolve: all
  - { by: A, activate: tezzeret, ability: 2 }
  - resolve: all
  - expect:
      A: { hand: 1 }
  - advance: { step: main1, active: A }
  - { by: A, activate: tezzeret }
  - resolve: all
  - expect:
      Thopter: { power: 1, toughness: 1, types: [Artifact, Creature], colors: [], has: [flying] }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: 3 }
  - { by: A, activate: tezzeret, ability: 2 }
  - resolve: all
  - expect:
      A: { hand: 5 }
      tezzeret: { counters: { loyalty: 6 } }
---
name: Tezzeret, Artifice Master's emblem fetches a permanent at its owner's end step only
players:
  A:
    battlefield: [{ card: "Tezzeret, Artifice Master", as: tezzeret, counters: { loyalty: 9 } }]
    library: [Shock, Gigantosaurus, 3 Forest]
  B: {}
steps:
  - { by: A, activate: tezzeret, ability: 3 }
  - resolve: all
  - advance: end
  - resolve: all
  - refuse: { by: A, answer: [Shock] }
  - { by: A, answer: [Gigantosaurus] }
  - expect:
      A: { battlefield: [Gigantosaurus] }
  - advance: { step: end, active: B }
  - expect:
      stack: 0
  - advance: { step: end, active: A }
  - expect:
      stack: 1
