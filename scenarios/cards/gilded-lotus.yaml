name: Gilded Lotus makes three mana of one colour
players:
  A:
    battlefield: [5 Plains]
    hand: [Gilded Lotus]
  B: {}
steps:
  - { by: A, cast: Gilded Lotus }
  - resolve: all
  - { by: A, activate: Gilded Lotus }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [3 blue] }
