name: Rune-Scarred Demon finds any card, and must find one
why: CR 701.23d.
players:
  A:
    battlefield: [7 Swamp]
    hand: [Rune-Scarred Demon]
    library: [Forest, Shock, Bear Cub]
  B: {}
steps:
  - { by: A, cast: Rune-Scarred Demon }
  - resolve: all
  - refuse: { by: A, answer: [] }
  - { by: A, answer: [Shock] }
  - expect:
      A: { hand: [Shock], library: 2 }
      Rune-Scarred Demon: { has: [flying] }
