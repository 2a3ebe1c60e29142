name: Arahbo makes a Cat for itself and each nontoken Cat
players:
  A:
    battlefield: [5 Plains]
    hand: [{ card: "Arahbo, the First Fang", as: arahbo }, Oreskos Swiftclaw]
  B: {}
steps:
  - { by: A, cast: arahbo }
  - resolve: all
  - expect:
      Cat: { power: 2, toughness: 2 }
      arahbo: { power: 2, toughness: 2 }
  - { by: A, cast: Oreskos Swiftclaw }
  - resolve: all
  - expect:
      A: { controls: { Cat: 2 } }
      Oreskos Swiftclaw: { power: 4, toughness: 2 }
