name: Treetop Snarespinner puts a counter on your creature, as a sorcery
players:
  A:
    battlefield: [10 Forest]
    hand: [Treetop Snarespinner]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Treetop Snarespinner }
  - resolve: all
  - refuse: { by: A, activate: Treetop Snarespinner, targets: [Bear Cub] }
  - { by: A, activate: Treetop Snarespinner, targets: [Treetop Snarespinner] }
  - refuse: { by: A, activate: Treetop Snarespinner, targets: [Treetop Snarespinner] }
  - resolve: all
  - expect:
      Treetop Snarespinner: { power: 2, toughness: 5, has: [reach, deathtouch] }
