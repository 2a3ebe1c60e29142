name: Highland Game gains two life when it dies, and not when others do
players:
  A:
    battlefield: [2 Forest, Walking Corpse]
    hand: [{ card: Highland Game, as: elk }]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - { by: A, cast: elk }
  - resolve: all
  - { by: B, cast: Shock, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
  - { by: B, cast: Shock, targets: [elk] }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 20 }
