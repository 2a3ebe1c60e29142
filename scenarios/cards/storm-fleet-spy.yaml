name: Storm Fleet Spy draws a card only after an attack, even if the attacker has died
players:
  A:
    battlefield: [6 Island, Bear Cub]
    hand: [2 Storm Fleet Spy]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Storm Fleet Spy }
  - resolve: all
  - expect:
      A: { hand: [Storm Fleet Spy] }
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: { Centaur Courser: Bear Cub } }
  - advance: main2
  - { by: A, cast: Storm Fleet Spy }
  - resolve: all
  - expect:
      A: { hand: [Plains], graveyard: [Bear Cub] }
