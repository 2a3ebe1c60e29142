name: Arbiter of Woe costs a creature, and drains a card and 2 life
players:
  A:
    battlefield: [6 Swamp, Walking Corpse]
    hand: [Arbiter of Woe]
  B:
    hand: [Shock]
steps:
  - { by: A, cast: Arbiter of Woe, pay: [Walking Corpse] }
  - resolve: all
  - expect:
      A: { life: 22, hand: 1, graveyard: [Walking Corpse] }
      B: { life: 18, hand: 0 }
