name: Regal Caracal brings two Cats and strengthens all your other Cats
players:
  A:
    battlefield: [5 Plains, Savannah Lions]
    hand: [Regal Caracal]
  B:
    battlefield: [Oreskos Swiftclaw, 3 Swamp, Mountain]
    hand: [Murder, Shock]
steps:
  - { by: A, cast: Regal Caracal }
  - resolve: all
  - expect:
      A: { controls: { Cat: 2 } }
      Savannah Lions: { power: 3, toughness: 2, has: [lifelink] }
      Regal Caracal: { power: 3, toughness: 3, lacks: [lifelink] }
      Oreskos Swiftclaw: { power: 3, toughness: 1 }
  - { by: B, cast: Shock, targets: [Cat] }
  - resolve: all
  - expect:
      Cat: { power: 2, toughness: 2 }
  - { by: B, cast: Murder, targets: [Regal Caracal] }
  - resolve: all
  - expect:
      Cat: { power: 1, toughness: 1, colors: [white], has: [lifelink] }
