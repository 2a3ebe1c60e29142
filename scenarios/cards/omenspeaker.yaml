name: Omenspeaker scries exactly two cards
players:
  A:
    battlefield: [2 Island]
    hand: [Omenspeaker]
    library: [Shock, Murder, Forest]
  B: {}
steps:
  - { by: A, cast: Omenspeaker }
  - resolve: all
  - refuse: { by: A, answer: [Forest] }
  - { by: A, answer: [Shock] }
  - expect:
      A: { library: [Murder, Forest, Shock], hand: 0 }
