name: Djinn of Wishes has three wishes, and exiles what is not played
players:
  A:
    battlefield: [21 Island]
    hand: [{ card: Djinn of Wishes, as: djinn }]
    library: [Colossal Dreadmaw, Forest, Shock, Plains]
  B: {}
steps:
  - { by: A, cast: djinn }
  - resolve: all
  - expect:
      djinn: { counters: { wish: 3 }, has: [flying] }
  - { by: A, activate: djinn }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, activate: djinn }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, activate: djinn }
  - resolve: all
  - { by: A, answer: false }
  - refuse: { by: A, activate: djinn }
  - expect:
      Colossal Dreadmaw: { zone: battlefield }
      Forest: { zone: battlefield }
      Shock: { zone: exile }
      djinn: { counters: { wish: 0 } }
---
name: On an opponent's turn Djinn of Wishes can cast a creature but cannot play a land
why: Casting during a resolution ignores timing (CR 608.2g), but a land needs your own turn (305.3).
turn: { active: B, step: upkeep }
players:
  A:
    battlefield: [8 Island, { card: Djinn of Wishes, as: djinn, counters: { wish: 2 } }]
    library: [Centaur Courser, Forest, Plains]
  B: {}
steps:
  - { by: A, activate: djinn }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, activate: djinn }
  - resolve: all
  - expect:
      Centaur Courser: { zone: battlefield }
      Forest: { zone: exile }
---
name: Djinn of Wishes cannot play a second land in a turn
players:
  A:
    battlefield: [4 Island, { card: Djinn of Wishes, as: djinn, counters: { wish: 1 } }]
    hand: [Swamp]
    library: [Forest, Plains]
  B: {}
steps:
  - { by: A, play: Swamp }
  - { by: A, activate: djinn }
  - resolve: all
  - expect:
      Forest: { zone: exile }
