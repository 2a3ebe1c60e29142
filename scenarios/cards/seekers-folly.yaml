name: Seeker's Folly makes an opponent discard two cards
players:
  A:
    battlefield: [3 Swamp]
    hand: [Seeker's Folly]
  B:
    hand: [Shock, Forest, Island]
steps:
  - refuse: { by: A, cast: Seeker's Folly, targets: [A], modes: [1] }
  - { by: A, cast: Seeker's Folly, targets: [B], modes: [1] }
  - resolve: all
  - { by: B, answer: [Shock, Island] }
  - expect:
      B: { hand: [Forest], graveyard: [Shock, Island] }
---
name: Seeker's Folly shrinks opposing creatures for the turn
players:
  A:
    battlefield: [3 Swamp, Bear Cub]
    hand: [Seeker's Folly]
  B:
    battlefield: [Llanowar Elves, Centaur Courser]
steps:
  - { by: A, cast: Seeker's Folly, modes: [2] }
  - resolve: all
  - expect:
      Llanowar Elves: { zone: graveyard }
      Centaur Courser: { power: 2, toughness: 2 }
      Bear Cub: { power: 2, toughness: 2 }
  - advance: upkeep
  - expect:
      Centaur Courser: { power: 3, toughness: 3 }
