name: Wilt-Leaf Liege gives your other green and white creatures +1/+1 for each colour
players:
  A:
    battlefield: [2 Forest, 2 Plains, Bear Cub, Sun Sentinel, Walking Corpse, { card: Wilt-Leaf Liege, as: old }]
    hand: [{ card: Wilt-Leaf Liege, as: new }]
  B:
    battlefield: [Centaur Courser]
steps:
  - expect:
      old: { power: 4 }
      Bear Cub: { power: 3, toughness: 3 }
      Sun Sentinel: { power: 3, toughness: 3 }
      Walking Corpse: { power: 2 }
      Centaur Courser: { power: 3 }
  - { by: A, cast: new }
  - resolve: all
  - expect:
      old: { power: 6, toughness: 6 }
      new: { power: 6, toughness: 6 }
---
name: Wilt-Leaf Liege enters when an opponent's spell makes you discard it, and not for your own
players:
  A:
    battlefield: [6 Swamp]
    hand: [2 Mind Rot, { card: Wilt-Leaf Liege, as: mine }]
  B:
    hand: [{ card: Wilt-Leaf Liege, as: theirs }, Forest]
steps:
  - { by: A, cast: Mind Rot, targets: [B] }
  - resolve: all
  - { by: A, cast: Mind Rot, targets: [A] }
  - resolve: all
  - expect:
      theirs: { zone: battlefield, controller: B }
      mine: { zone: graveyard }
---
name: Wilt-Leaf Liege is discarded as a cost like any card
players:
  A:
    battlefield: [2 Mountain]
    hand: [Wilt-Leaf Liege, Thrill of Possibility]
  B: {}
steps:
  - { by: A, cast: Thrill of Possibility, pay: [Wilt-Leaf Liege] }
  - resolve: all
  - expect:
      Wilt-Leaf Liege: { zone: graveyard }
---
name: Wilt-Leaf Liege is discarded to hand size like any card
players:
  A:
    hand: [Wilt-Leaf Liege, 7 Forest]
  B: {}
steps:
  - advance: upkeep
  - { by: A, answer: [Wilt-Leaf Liege] }
  - expect:
      Wilt-Leaf Liege: { zone: graveyard }
