name: Vaevictis Asmadi trades a permanent of each player for their top card, if that is a permanent
players:
  A:
    battlefield: [2 Swamp, 2 Mountain, 2 Forest, Millstone]
    hand: [{ card: "Vaevictis Asmadi, the Dire", as: dragon }]
    library: [Island, Gigantosaurus]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, Manalith]
    library: [Plains, Shock]
steps:
  - { by: A, cast: dragon }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { dragon: B } }
  - refuse: { by: A, answer: [Manalith, courser] }
  - { by: A, answer: [Millstone, courser] }
  - resolve: all
  - expect:
      A: { graveyard: [Millstone], controls: { Gigantosaurus: 1 } }
      B: { graveyard: [Centaur Courser], library: [Shock] }
---
name: Vaevictis Asmadi gives nothing to a player whose targeted permanent is gone
players:
  A:
    battlefield: [{ card: "Vaevictis Asmadi, the Dire", as: dragon }, Millstone]
    library: [Forest]
  B:
    battlefield: [Mistcaller]
    library: [Island]
steps:
  - { by: A, attack: { dragon: B } }
  - { by: A, answer: [Millstone, Mistcaller] }
  - { by: B, activate: Mistcaller }
  - resolve: all
  - expect:
      A: { controls: { Forest: 1, Millstone: 0 } }
      B: { battlefield: 0, library: [Island] }
---
name: Vaevictis Asmadi's trigger is removed if a player has no permanents
why: CR 603.3d.
players:
  A:
    battlefield: [{ card: "Vaevictis Asmadi, the Dire", as: dragon }, Millstone]
  B: {}
steps:
  - { by: A, attack: { dragon: B } }
  - expect:
      stack: 0
      question: none
  - advance: main2
  - expect:
      A: { graveyard: 0 }
      B: { life: 14 }
