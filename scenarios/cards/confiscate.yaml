name: Confiscate takes any permanent
players:
  A:
    battlefield: [6 Island]
    hand: [Confiscate]
  B:
    battlefield: [Forest]
steps:
  - { by: A, cast: Confiscate, targets: [Forest] }
  - resolve: all
  - expect:
      Forest: { controller: A }
