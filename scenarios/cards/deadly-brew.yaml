name: Deadly Brew returns a permanent card other than the one sacrificed
players:
  A:
    battlefield: [Swamp, Forest, Walking Corpse]
    hand: [Deadly Brew]
    graveyard: [Millstone, Island]
  B:
    battlefield: [Vivien Reid]
steps:
  - { by: A, cast: Deadly Brew }
  - resolve: all
  - refuse: { by: A, answer: [Walking Corpse] }
  - { by: A, answer: [Millstone] }
  - expect:
      A: { hand: [Millstone] }
      Walking Corpse: { zone: graveyard }
      Vivien Reid: { zone: graveyard }
---
name: Deadly Brew returns nothing if you sacrificed nothing, though a card of yours was sacrificed
players:
  A:
    battlefield: [Swamp, Forest]
    hand: [Deadly Brew]
    graveyard: [Millstone]
  B:
    battlefield: [{ card: Walking Corpse, owner: A }]
steps:
  - { by: A, cast: Deadly Brew }
  - resolve: all
  - expect:
      question: none
      A: { hand: 0 }
      Walking Corpse: { zone: graveyard }
---
name: Deadly Brew counts an opponent's card that you sacrificed
players:
  A:
    battlefield: [Swamp, Forest, { card: Walking Corpse, owner: B }]
    hand: [Deadly Brew]
    graveyard: [Millstone]
  B: {}
steps:
  - { by: A, cast: Deadly Brew }
  - resolve: all
  - { by: A, answer: [Millstone] }
  - expect:
      A: { hand: [Millstone] }
