name: Anticipate takes exactly one of the top three and bottoms the rest in the order chosen
players:
  A:
    battlefield: [2 Island]
    hand: [Anticipate]
    library: [Shock, Murder, Cancel, Forest]
  B: {}
steps:
  - { by: A, cast: Anticipate }
  - resolve: all
  - refuse: { by: A, answer: [] }
  - refuse: { by: A, answer: [Forest] }
  - { by: A, answer: [Murder] }
  - { by: A, order: [Cancel, Shock] }
  - expect:
      A: { hand: [Murder], library: [Forest, Cancel, Shock] }
