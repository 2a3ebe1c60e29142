name: Ajani's Last Stand may become an Avatar when your own creature or planeswalker dies
players:
  A:
    battlefield:
      - 4 Plains
      - { card: Walking Corpse, as: corpse }
      - { card: Vivien Reid, as: vivien, counters: { loyalty: 2 } }
    hand: [{ card: Ajani's Last Stand, as: stand }]
  B:
    battlefield: [3 Mountain, Child of Night]
    hand: [3 Shock]
steps:
  - { by: A, cast: stand }
  - resolve: all
  - { by: B, cast: Shock, targets: [Child of Night] }
  - resolve: top
  - expect:
      stack: 0
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      stand: { zone: battlefield }
      A: { controls: { Avatar: 0 } }
  - { by: B, cast: Shock, targets: [vivien] }
  - resolve: all
  - { by: A, answer: [stand] }
  - expect:
      stand: { zone: graveyard }
      Avatar: { controller: A, power: 4, toughness: 4, colors: [white], has: [flying] }
---
name: Two deaths at once still give only one Avatar
why: It triggers twice, but can be sacrificed only once.
players:
  A:
    battlefield: [5 Plains, 2 Walking Corpse, { card: Ajani's Last Stand, as: stand }]
    hand: [Cleansing Nova]
  B: {}
steps:
  - { by: A, cast: Cleansing Nova, modes: [1] }
  - resolve: top
  - expect:
      stack: 2
  - resolve: all
  - { by: A, answer: [stand] }
  - expect:
      stack: 0
      A: { controls: { Avatar: 1 } }
---
name: Discarding Ajani's Last Stand to an opponent's spell makes an Avatar only with a Plains
players:
  A:
    battlefield: [6 Swamp]
    hand: [2 Mind Rot]
  B:
    battlefield: [Plains]
    hand: [Ajani's Last Stand]
  C:
    battlefield: [Island]
    hand: [Ajani's Last Stand]
steps:
  - { by: A, cast: Mind Rot, targets: [B] }
  - resolve: all
  - { by: A, cast: Mind Rot, targets: [C] }
  - resolve: all
  - expect:
      B: { battlefield: [Plains, Avatar] }
      C: { hand: 0, battlefield: [Island] }
      Avatar: { power: 4, toughness: 4, colors: [white], has: [flying] }
---
name: Discarding Ajani's Last Stand to your own spell makes nothing
players:
  A:
    battlefield: [Plains, 3 Swamp]
    hand: [Mind Rot, Ajani's Last Stand]
  B: {}
steps:
  - { by: A, cast: Mind Rot, targets: [A] }
  - resolve: all
  - expect:
      A: { hand: 0, controls: { Avatar: 0 } }
