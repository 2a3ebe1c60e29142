name: Electroduplicate makes hasty copies for the turn
players:
  A:
    battlefield: [7 Mountain, Centaur Courser]
    hand: [Electroduplicate]
  B: {}
steps:
  - { by: A, cast: Electroduplicate, targets: [Centaur Courser] }
  - resolve: all
  - { by: A, cast: Electroduplicate, targets: [Centaur Courser], method: flashback }
  - resolve: all
  - { by: A, attack: { 3 Centaur Courser: B } }
  - advance: end
  - resolve: all
  - expect:
      B: { life: 11 }
      A: { controls: { Centaur Courser: 1 } }
      Electroduplicate: { zone: exile }
