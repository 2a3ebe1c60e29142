name: Gearsmith Prodigy gets +1/+0 only while you control an artifact
players:
  A:
    battlefield: [5 Island]
    hand: [{ card: Gearsmith Prodigy, as: prodigy }, 2 Field Creeper]
  B:
    battlefield: [Millstone]
steps:
  - { by: A, cast: prodigy }
  - resolve: all
  - expect:
      prodigy: { power: 1, toughness: 2 }
  - { by: A, cast: Field Creeper }
  - resolve: all
  - { by: A, cast: Field Creeper }
  - resolve: all
  - expect:
      prodigy: { power: 2, toughness: 2 }
