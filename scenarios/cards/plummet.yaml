name: Plummet destroys a flyer, and reach is not flying
players:
  A:
    battlefield: [2 Forest]
    hand: [Plummet]
  B:
    battlefield: [Air Elemental, Giant Spider]
steps:
  - refuse: { by: A, cast: Plummet, targets: [Giant Spider] }
  - { by: A, cast: Plummet, targets: [Air Elemental] }
  - resolve: all
  - expect:
      B: { graveyard: [Air Elemental] }
