name: Tectonic Rift destroys a land and lets only flyers block, even among later arrivals
why: It changes a rule and no characteristics, so its set is not fixed (CR 611.2c).
players:
  A:
    battlefield: [4 Mountain, { card: Centaur Courser, as: courser }]
    hand: [Tectonic Rift]
  B:
    battlefield: [Forest, 3 Swamp, { card: Giant Spider, as: spider }, { card: Rustwing Falcon, as: falcon }]
    hand: [{ card: Hired Blade, as: blade }]
steps:
  - { by: A, cast: Tectonic Rift, targets: [Forest] }
  - resolve: all
  - { by: B, cast: blade }
  - resolve: all
  - expect:
      B: { graveyard: [Forest] }
  - { by: A, attack: { courser: B } }
  - refuse: { by: B, block: { spider: courser } }
  - refuse: { by: B, block: { blade: courser } }
  - { by: B, block: { falcon: courser } }
  - advance: { step: main1, active: A }
  - { by: A, attack: { courser: B } }
  - { by: B, block: { spider: courser } }
