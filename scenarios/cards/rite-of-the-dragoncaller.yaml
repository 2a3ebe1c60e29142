name: Rite of the Dragoncaller makes a Dragon for an instant or a sorcery
players:
  A:
    battlefield: [10 Mountain]
    hand: [Rite of the Dragoncaller, Shock, Boltwave, Millstone]
  B: {}
steps:
  - { by: A, cast: Rite of the Dragoncaller }
  - resolve: all
  - { by: A, cast: Millstone }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: top
  - expect:
      Dragon: { power: 5, toughness: 5, colors: [red], has: [flying] }
  - resolve: all
  - { by: A, cast: Boltwave }
  - resolve: all
  - expect:
      A: { controls: { Dragon: 2 } }
