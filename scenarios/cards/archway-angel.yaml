name: Archway Angel gains 2 life for each of your Gates
players:
  A:
    battlefield: [6 Plains, 2 Boros Guildgate]
    hand: [Archway Angel]
  B:
    battlefield: [Boros Guildgate]
steps:
  - { by: A, cast: Archway Angel }
  - resolve: all
  - expect:
      A: { life: 24 }
