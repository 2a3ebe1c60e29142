name: Kellan becomes a Detective and then a Rogue, and keeps what he gained
players:
  A:
    battlefield: [11 Mountain]
    hand: ["Kellan, Planar Trailblazer"]
    library: [Plains, Shock, Forest, 5 Plains]
  B: {}
steps:
  - { by: A, cast: "Kellan, Planar Trailblazer" }
  - resolve: all
  - { by: A, activate: "Kellan, Planar Trailblazer", ability: 2 }
  - resolve: all
  - expect:
      "Kellan, Planar Trailblazer": { power: 2, toughness: 1, subtypes: [Human, Faerie, Scout], lacks: [double strike] }
  - { by: A, activate: "Kellan, Planar Trailblazer" }
  - resolve: all
  - expect:
      "Kellan, Planar Trailblazer": { power: 2, toughness: 1, subtypes: [Human, Faerie, Detective] }
  - { by: A, activate: "Kellan, Planar Trailblazer", ability: 2 }
  - resolve: all
  - { by: A, activate: "Kellan, Planar Trailblazer" }
  - resolve: all
  - expect:
      "Kellan, Planar Trailblazer": { power: 3, toughness: 2, subtypes: [Human, Faerie, Rogue], has: [double strike] }
  - advance: { step: main1, active: A }
  - { by: A, attack: { "Kellan, Planar Trailblazer": B } }
  - advance: main2
  - expect:
      B: { life: 14 }
      A: { exile: [Shock, Forest] }
  - { by: A, play: Forest }
  - expect:
      Forest: { zone: battlefield }
  - advance: { step: upkeep, active: B }
  - refuse: { by: A, cast: Shock, targets: [B] }
