name: Thrill of Possibility costs a card and draws two
players:
  A:
    battlefield: [2 Mountain]
    hand: [Thrill of Possibility, Forest, Shock]
  B: {}
steps:
  - { by: A, cast: Thrill of Possibility, pay: [Forest] }
  - expect:
      A: { graveyard: [Forest] }
  - resolve: all
  - expect:
      A: { hand: [Shock, 2 Plains] }
---
name: Thrill of Possibility can't be cast with nothing to discard
players:
  A:
    battlefield: [2 Mountain]
    hand: [Thrill of Possibility]
  B: {}
steps:
  - refuse: { by: A, cast: Thrill of Possibility }
