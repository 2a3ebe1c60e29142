name: Skyknight Squire grows with your other creatures, and is a flying Knight from three counters
players:
  A:
    battlefield: [2 Plains]
    hand: [Skyknight Squire]
  B: {}
steps:
  - { by: A, cast: Skyknight Squire }
  - resolve: all
  - expect:
      Skyknight Squire: { power: 1, toughness: 1, lacks: [flying] }
---
name: The third counter makes Skyknight Squire a flying Knight
players:
  A:
    battlefield: [Skyknight Squire, 2 Mountain, Forest]
    hand: [Dragon Fodder, Llanowar Elves]
  B:
    battlefield: [3 Swamp]
    hand: [Hired Blade]
steps:
  - { by: B, cast: Hired Blade }
  - resolve: all
  - { by: A, cast: Dragon Fodder }
  - resolve: all
  - expect:
      Skyknight Squire: { counters: { "+1/+1": 2 }, lacks: [flying], subtypes: [Cat, Scout] }
  - { by: A, cast: Llanowar Elves }
  - resolve: all
  - expect:
      Skyknight Squire: { power: 4, toughness: 4, has: [flying], subtypes: [Cat, Scout, Knight] }
