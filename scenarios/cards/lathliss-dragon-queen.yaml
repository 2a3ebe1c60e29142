name: Lathliss makes one Dragon for each other nontoken Dragon of yours that enters
players:
  A:
    battlefield: [10 Mountain]
    hand: [{ card: "Lathliss, Dragon Queen", as: lathliss }, { card: Dragon Egg, as: mine }, Goblin Motivator]
  B:
    battlefield: [3 Mountain]
    hand: [{ card: Dragon Egg, as: theirs }]
steps:
  - { by: A, cast: lathliss }
  - resolve: all
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - expect:
      A: { controls: { Dragon: 0 } }
      lathliss: { has: [flying] }
  - { by: A, cast: mine }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: B, cast: theirs }
  - resolve: all
  - expect:
      A: { controls: { Dragon: 1 } }
      Dragon: { power: 5, toughness: 5, colors: [red], has: [flying] }
---
name: Lathliss pumps only your Dragons, for the turn
players:
  A:
    battlefield:
      - 2 Mountain
      - { card: "Lathliss, Dragon Queen", as: lathliss }
      - { card: Dragon Egg, as: egg }
      - Walking Corpse
  B:
    battlefield: [Shivan Dragon]
steps:
  - { by: A, activate: lathliss }
  - resolve: all
  - expect:
      lathliss: { power: 7, toughness: 6 }
      egg: { power: 1 }
      Walking Corpse: { power: 2 }
      Shivan Dragon: { power: 5 }
  - advance: { step: upkeep, active: B }
  - expect:
      lathliss: { power: 6 }
