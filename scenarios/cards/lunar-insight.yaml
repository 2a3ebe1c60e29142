name: Lunar Insight counts different mana values, and not lands
players:
  A:
    battlefield: [3 Island, Bear Cub, Walking Corpse, Manalith, Savannah Lions]
    hand: [Lunar Insight]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - { by: A, cast: Lunar Insight }
  - resolve: all
  - expect:
      A: { hand: 3 }
---
name: Lunar Insight counts a token's mana value of 0
players:
  A:
    battlefield: [3 Island, Bear Cub, 2 Treasure]
    hand: [Lunar Insight]
  B: {}
steps:
  - { by: A, cast: Lunar Insight }
  - resolve: all
  - expect:
      A: { hand: 2 }
