name: Ghirapur Guide keeps creatures with power 2 or less from blocking, for one turn
players:
  A:
    battlefield: [6 Forest, { card: Colossal Dreadmaw, as: dreadmaw }]
    hand: [{ card: Ghirapur Guide, as: guide }]
  B:
    battlefield: [{ card: Giant Spider, as: spider }, { card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: guide }
  - resolve: all
  - refuse: { by: A, activate: guide, targets: [spider] }
  - { by: A, activate: guide, targets: [dreadmaw] }
  - resolve: all
  - { by: A, attack: { dreadmaw: B } }
  - refuse: { by: B, block: { spider: dreadmaw } }
  - { by: B, block: { courser: dreadmaw } }
  - advance: { step: main1, active: A }
  - { by: A, attack: { dreadmaw: B } }
  - { by: B, block: { spider: dreadmaw } }
  - advance: combat_damage
  - expect:
      B: { life: 15, battlefield: 0 }
