name: Diamond Mare gains a life for each of your spells of the chosen colour
players:
  A:
    battlefield: [6 Mountain]
    hand: [Diamond Mare, { card: Shock, as: mine }, Millstone]
  B:
    battlefield: [Mountain]
    hand: [{ card: Shock, as: theirs }]
steps:
  - { by: A, cast: Diamond Mare }
  - resolve: all
  - refuse: { by: A, answer: colorless }
  - { by: A, answer: red }
  - { by: A, cast: mine, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 21 }
  - { by: A, cast: Millstone }
  - resolve: all
  - { by: B, cast: theirs, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Diamond Mare ignores spells of other colours
players:
  A:
    battlefield: [3 Mountain]
    hand: [Diamond Mare, Shock]
  B: {}
steps:
  - { by: A, cast: Diamond Mare }
  - resolve: all
  - { by: A, answer: green }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 20 }
