name: Infernal Vessel returns once, as a Demon
players:
  A:
    battlefield: [3 Swamp]
    hand: [Infernal Vessel]
  B:
    battlefield: [6 Swamp]
    hand: [2 Murder]
steps:
  - { by: A, cast: Infernal Vessel }
  - resolve: all
  - { by: B, cast: Murder, targets: [Infernal Vessel] }
  - resolve: all
  - expect:
      Infernal Vessel: { power: 4, toughness: 3, subtypes: [Human, Cleric, Demon] }
  - { by: B, cast: Murder, targets: [Infernal Vessel] }
  - resolve: all
  - expect:
      Infernal Vessel: { zone: graveyard }
