name: Opt scries and then draws
players:
  A:
    battlefield: [Island]
    hand: [Opt]
    library: [Forest, Swamp, Mountain]
  B: {}
steps:
  - { by: A, cast: Opt }
  - resolve: all
  - { by: A, answer: [Forest] }
  - expect:
      A: { hand: [Swamp], library: [Mountain, Forest] }
