name: Sift draws three before the discard is chosen
players:
  A:
    battlefield: [4 Island]
    hand: [Sift]
    library: [Shock, Murder, Forest, Swamp]
  B: {}
steps:
  - { by: A, cast: Sift }
  - resolve: all
  - { by: A, answer: [Forest] }
  - expect:
      A: { hand: [Shock, Murder], graveyard: [Forest, Sift], library: [Swamp] }
