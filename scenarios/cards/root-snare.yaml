name: Root Snare prevents all combat damage this turn but no other damage
players:
  A:
    battlefield: [Mountain, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [Shock]
  B:
    battlefield: [2 Forest, { card: Giant Spider, as: spider }]
    hand: [Root Snare]
steps:
  - { by: A, attack: { courser: B, corpse: B } }
  - { by: B, block: { spider: corpse } }
  - { by: B, cast: Root Snare }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 18 }
      spider: { damage: 0 }
      corpse: { zone: battlefield, damage: 0 }
  - advance: { step: main1, active: B }
  - { by: B, attack: { spider: A } }
  - advance: main2
  - expect:
      A: { life: 18 }
