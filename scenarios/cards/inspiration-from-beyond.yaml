name: Inspiration from Beyond mills and returns a spell, twice with flashback
players:
  A:
    battlefield: [10 Island]
    hand: [Inspiration from Beyond]
    library: [Shock, Divination, 5 Forest]
  B: {}
steps:
  - { by: A, cast: Inspiration from Beyond }
  - resolve: all
  - { by: A, answer: [Shock] }
  - { by: A, cast: Inspiration from Beyond, method: flashback }
  - resolve: all
  - expect:
      A: { hand: [Shock, Divination], graveyard: 4 }
      Inspiration from Beyond: { zone: exile }
