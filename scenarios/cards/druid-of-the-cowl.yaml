name: Druid of the Cowl taps for green once it is no longer summoning sick
players:
  A:
    battlefield: [2 Forest]
    hand: [{ card: Druid of the Cowl, as: druid }, Llanowar Elves, Centaur Courser, Shock]
  B: {}
steps:
  - { by: A, cast: druid }
  - resolve: all
  - refuse: { by: A, cast: Llanowar Elves }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Centaur Courser }
  - resolve: all
  - expect:
      druid: { tapped: true }
      Centaur Courser: { zone: battlefield }
