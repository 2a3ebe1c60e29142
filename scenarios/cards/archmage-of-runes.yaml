name: Archmage of Runes makes a sorcery cheaper and draws for it
players:
  A:
    battlefield: [7 Island]
    hand: [Archmage of Runes, Divination]
  B: {}
steps:
  - { by: A, cast: Archmage of Runes }
  - resolve: all
  - { by: A, cast: Divination }
  - resolve: all
  - expect:
      A: { hand: 3 }
