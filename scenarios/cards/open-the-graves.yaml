name: Open the Graves replaces its controller's nontoken creatures only
players:
  A:
    battlefield: [5 Swamp, { card: Walking Corpse, as: mine }]
    hand: [Open the Graves]
  B:
    battlefield: [3 Mountain, { card: Walking Corpse, as: theirs }]
    hand: [3 Shock]
steps:
  - { by: A, cast: Open the Graves }
  - resolve: all
  - { by: B, cast: Shock, targets: [mine] }
  - resolve: all
  - expect:
      Zombie: { controller: A, power: 2, toughness: 2, colors: [black] }
  - { by: B, cast: Shock, targets: [Zombie] }
  - resolve: all
  - { by: B, cast: Shock, targets: [theirs] }
  - resolve: all
  - expect:
      A: { controls: { Zombie: 0 } }
      B: { controls: { Zombie: 0 } }
