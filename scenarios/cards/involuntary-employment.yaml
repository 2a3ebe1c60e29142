name: Involuntary Employment borrows a creature and makes a Treasure
players:
  A:
    battlefield: [4 Mountain]
    hand: [Involuntary Employment]
  B:
    battlefield: [{ card: Centaur Courser, tapped: true }]
steps:
  - { by: A, cast: Involuntary Employment, targets: [Centaur Courser] }
  - resolve: all
  - { by: A, attack: { Centaur Courser: B } }
  - advance: upkeep
  - expect:
      B: { life: 17 }
      Centaur Courser: { controller: B }
      A: { controls: { Treasure: 1 } }
