name: Vine Mare cannot be targeted by opponents or blocked by black creatures
players:
  A:
    battlefield: [4 Forest]
    hand: [{ card: Vine Mare, as: mare }, Titanic Growth]
  B:
    battlefield: [Mountain, Walking Corpse, Giant Spider]
    hand: [Shock]
steps:
  - { by: A, cast: mare }
  - resolve: all
  - refuse: { by: B, cast: Shock, targets: [mare] }
  - advance: { step: main1, active: A }
  - { by: A, cast: Titanic Growth, targets: [mare] }
  - resolve: all
  - { by: A, attack: { mare: B } }
  - refuse: { by: B, block: { Walking Corpse: mare } }
  - { by: B, block: { Giant Spider: mare } }
  - expect:
      mare: { power: 9 }
