name: Seize the Spoils costs a card, draws two and makes a Treasure
players:
  A:
    battlefield: [6 Mountain]
    hand: [2 Seize the Spoils, Forest]
  B: {}
steps:
  - { by: A, cast: Seize the Spoils, pay: [Forest] }
  - expect:
      A: { graveyard: [Forest] }
  - resolve: all
  - expect:
      A: { hand: [Seize the Spoils, 2 Plains], controls: { Treasure: 1 } }
---
name: Seize the Spoils can't be cast with nothing to discard
players:
  A:
    battlefield: [3 Mountain]
    hand: [Seize the Spoils]
  B: {}
steps:
  - refuse: { by: A, cast: Seize the Spoils }
