name: Gratuitous Violence doubles your creatures' damage alone
players:
  A:
    battlefield: [6 Mountain, Centaur Courser]
    hand: [Gratuitous Violence, Shock]
  B: {}
steps:
  - { by: A, cast: Gratuitous Violence }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, attack: { Centaur Courser: B } }
  - advance: main2
  - expect:
      B: { life: 12 }
