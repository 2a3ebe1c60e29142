name: Ghitu Lavarunner wakes with two instants or sorceries in the graveyard
players:
  A:
    battlefield: [2 Mountain]
    hand: [Ghitu Lavarunner, Shock]
    graveyard: [Divination, Walking Corpse]
  B: {}
steps:
  - { by: A, cast: Ghitu Lavarunner }
  - resolve: all
  - expect:
      Ghitu Lavarunner: { power: 1, toughness: 2, lacks: [haste] }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      Ghitu Lavarunner: { power: 2, toughness: 2, has: [haste] }
