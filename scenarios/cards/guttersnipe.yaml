name: Guttersnipe hits each opponent for your instants and sorceries, even countered ones
players:
  A:
    battlefield: [6 Mountain]
    hand: [Guttersnipe, Shock, Crash Through, Goblin Motivator]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
  C:
    life: 20
steps:
  - { by: A, cast: Guttersnipe }
  - resolve: all
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - { by: B, cast: Cancel, targets: [Shock] }
  - resolve: all
  - expect:
      B: { life: 18 }
      C: { life: 18 }
  - { by: A, cast: Crash Through }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 16 }
      C: { life: 16 }
