name: Demolition Field destroys a nonbasic land, and both players search
players:
  A:
    battlefield: [2 Forest]
    hand: [Demolition Field]
    library: [Island, Shock]
  B:
    battlefield: [Swamp, Cryptic Caves]
    library: [Mountain, Shock]
steps:
  - { by: A, play: Demolition Field }
  - refuse: { by: A, activate: Demolition Field, targets: [Swamp], ability: 2 }
  - { by: A, activate: Demolition Field, targets: [Cryptic Caves], ability: 2 }
  - resolve: all
  - { by: B, answer: [Mountain] }
  - { by: A, answer: [Island] }
  - expect:
      B: { battlefield: [Swamp, Mountain] }
      Island: { zone: battlefield, controller: A, tapped: false }
      Demolition Field: { zone: graveyard }
