name: Palladia-Mors has hexproof until it first deals damage, and never again
players:
  A:
    battlefield: [2 Mountain, 2 Forest, 2 Plains]
    hand: [{ card: "Palladia-Mors, the Ruiner", as: palladia }]
  B:
    battlefield: [3 Swamp, { card: Rustwing Falcon, as: falcon }]
    hand: [Murder]
steps:
  - { by: A, cast: palladia }
  - resolve: all
  - refuse: { by: B, cast: Murder, targets: [palladia] }
  - advance: { step: main1, active: A }
  - { by: A, attack: { palladia: B } }
  - { by: B, block: { falcon: palladia } }
  - advance: main2
  - expect:
      B: { life: 16 }
      palladia: { tapped: false, has: [flying], lacks: [hexproof] }
  - advance: upkeep
  - { by: B, cast: Murder, targets: [palladia] }
  - resolve: all
  - expect:
      palladia: { zone: graveyard }
