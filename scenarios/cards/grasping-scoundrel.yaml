name: Grasping Scoundrel gets +1/+0 only while it attacks
players:
  A:
    battlefield: [Swamp]
    hand: [{ card: Grasping Scoundrel, as: scoundrel }]
  B: {}
steps:
  - { by: A, cast: scoundrel }
  - resolve: all
  - advance: { step: main1, active: A }
  - expect:
      scoundrel: { power: 1, toughness: 1 }
  - { by: A, attack: { scoundrel: B } }
  - expect:
      scoundrel: { power: 2, toughness: 1 }
  - advance: main2
  - expect:
      B: { life: 18 }
      scoundrel: { power: 1 }
