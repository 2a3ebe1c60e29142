name: Horizon Scholar scries two
players:
  A:
    battlefield: [6 Island]
    hand: [Horizon Scholar]
    library: [Shock, Murder, Forest]
  B: {}
steps:
  - { by: A, cast: Horizon Scholar }
  - resolve: all
  - refuse: { by: A, answer: [Forest] }
  - { by: A, answer: [Shock] }
  - expect:
      A: { library: [Murder, Forest, Shock] }
      Horizon Scholar: { has: [flying] }
