name: Bristling Boar can be blocked by one creature but not two
players:
  A:
    battlefield: [4 Forest]
    hand: [{ card: Bristling Boar, as: boar }]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: boar }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { boar: B } }
  - refuse: { by: B, block: { corpse: boar, courser: boar } }
  - { by: B, block: { corpse: boar } }
  - advance: combat_damage
  - expect:
      corpse: { zone: graveyard }
      B: { life: 20 }
