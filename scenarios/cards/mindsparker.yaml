name: Mindsparker punishes an opponent's white or blue instants, and nothing else
players:
  A:
    battlefield: [3 Mountain, Bear Cub]
    hand: [Mindsparker]
  B:
    pool: [5 white, 3 blue, red]
    hand: [Revitalize, Quick Study, Shock, Resolute Reinforcements]
steps:
  - { by: A, cast: Mindsparker }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: B, cast: Resolute Reinforcements }
  - resolve: all
  - expect:
      B: { life: 20 }
      Mindsparker: { has: [first strike] }
  - { by: B, cast: Revitalize }
  - resolve: top
  - expect:
      B: { life: 18 }
  - resolve: all
  - { by: B, cast: Quick Study }
  - resolve: all
  - expect:
      B: { life: 19 }
---
name: Mindsparker ignores its controller's spells
players:
  A:
    battlefield: [Mindsparker, 3 Island]
    hand: [Quick Study]
  B: {}
steps:
  - { by: A, cast: Quick Study }
  - expect:
      stack: 1
