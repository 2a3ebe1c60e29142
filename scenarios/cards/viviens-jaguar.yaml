name: Vivien's Jaguar returns from the graveyard only while its owner has a Vivien
players:
  A:
    battlefield: [11 Forest]
    hand: [{ card: Vivien's Jaguar, as: jaguar }, { card: Vivien Reid, as: vivien }]
  B:
    battlefield: [Mountain, Vivien of the Arkbow]
    hand: [Shock]
steps:
  - { by: A, cast: jaguar }
  - resolve: all
  - expect:
      jaguar: { has: [reach] }
  - { by: B, cast: Shock, targets: [jaguar] }
  - resolve: all
  - refuse: { by: A, activate: jaguar }
  - { by: A, cast: vivien }
  - resolve: all
  - { by: A, activate: jaguar }
  - resolve: all
  - expect:
      jaguar: { zone: hand }
