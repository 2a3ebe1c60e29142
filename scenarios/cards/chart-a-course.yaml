name: Chart a Course discards unless you attacked
players:
  A:
    battlefield: [4 Island, Walking Corpse]
    hand: [Chart a Course, Chart a Course]
  B: {}
steps:
  - { by: A, cast: Chart a Course }
  - resolve: all
  - { by: A, answer: [Plains] }
  - expect:
      A: { hand: 2 }
  - { by: A, attack: { Walking Corpse: B } }
  - advance: main2
  - { by: A, cast: Chart a Course }
  - resolve: all
  - expect:
      A: { hand: 3 }
