name: Dragon's Hoard collects gold for your Dragons and spends it on cards
players:
  A:
    battlefield: [7 Mountain]
    hand: [{ card: Dragon's Hoard, as: hoard }, { card: Dragon Egg, as: mine }, Goblin Motivator]
  B:
    battlefield: [3 Mountain]
    hand: [{ card: Dragon Egg, as: theirs }]
steps:
  - { by: A, cast: hoard }
  - resolve: all
  - refuse: { by: A, activate: hoard, ability: 1 }
  - { by: A, cast: mine }
  - resolve: all
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: B, cast: theirs }
  - resolve: all
  - expect:
      hoard: { counters: { gold: 1 } }
  - advance: { step: upkeep, active: A }
  - { by: A, activate: hoard, ability: 1 }
  - resolve: all
  - expect:
      hoard: { tapped: true, counters: { gold: 0 } }
      A: { hand: 1 }
---
name: Dragon's Hoard taps for any colour without gold
players:
  A:
    battlefield: [{ card: Dragon's Hoard, as: hoard }]
    hand: [Llanowar Elves]
  B: {}
steps:
  - { by: A, cast: Llanowar Elves }
  - resolve: all
  - expect:
      hoard: { tapped: true }
      Llanowar Elves: { zone: battlefield }
