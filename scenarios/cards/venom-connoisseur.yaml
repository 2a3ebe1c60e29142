name: Venom Connoisseur gains deathtouch, and shares it on the second resolution only
players:
  A:
    battlefield: [5 Forest]
    hand:
      [
        Venom Connoisseur,
        { card: Llanowar Elves, as: first },
        { card: Llanowar Elves, as: second },
        { card: Llanowar Elves, as: third },
      ]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Venom Connoisseur }
  - resolve: all
  - expect:
      Venom Connoisseur: { lacks: [deathtouch] }
  - { by: A, cast: first }
  - resolve: all
  - expect:
      Venom Connoisseur: { has: [deathtouch] }
      first: { lacks: [deathtouch] }
  - { by: A, cast: second }
  - resolve: all
  - { by: A, cast: third }
  - resolve: all
  - expect:
      first: { has: [deathtouch] }
      second: { has: [deathtouch] }
      third: { lacks: [deathtouch] }
      Bear Cub: { lacks: [deathtouch] }
  - advance: upkeep
  - expect:
      Venom Connoisseur: { lacks: [deathtouch] }
      first: { lacks: [deathtouch] }
