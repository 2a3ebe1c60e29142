name: Totally Lost puts a nonland permanent on top of its owner's library
players:
  A:
    battlefield: [5 Island]
    hand: [Totally Lost]
  B:
    battlefield: [Forest, Manalith]
    library: [Shock]
steps:
  - refuse: { by: A, cast: Totally Lost, targets: [Forest] }
  - { by: A, cast: Totally Lost, targets: [Manalith] }
  - resolve: all
  - expect:
      B: { library: [Manalith, Shock] }
