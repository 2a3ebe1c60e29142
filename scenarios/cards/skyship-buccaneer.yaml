name: Skyship Buccaneer draws a card only after an attack
players:
  A:
    battlefield: [10 Island, Bear Cub]
    hand: [{ card: Skyship Buccaneer, as: first }, Skyship Buccaneer]
  B: {}
steps:
  - { by: A, cast: first }
  - resolve: all
  - expect:
      A: { hand: [Skyship Buccaneer] }
      first: { has: [flying] }
  - { by: A, attack: { Bear Cub: B } }
  - advance: main2
  - { by: A, cast: Skyship Buccaneer }
  - resolve: all
  - expect:
      A: { hand: [Plains] }
