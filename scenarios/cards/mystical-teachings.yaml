name: Mystical Teachings finds an instant or a card with flash, and has flashback
players:
  A:
    pool: [4 blue]
    battlefield: [6 Swamp]
    hand: [Mystical Teachings]
    library: [Shock, Hired Blade, Divination, Bear Cub]
  B: {}
steps:
  - { by: A, cast: Mystical Teachings }
  - resolve: all
  - refuse: { by: A, answer: [Divination] }
  - refuse: { by: A, answer: [Bear Cub] }
  - { by: A, answer: [Shock] }
  - { by: A, cast: Mystical Teachings, method: flashback }
  - resolve: all
  - { by: A, answer: [Hired Blade] }
  - expect:
      A: { hand: [Shock, Hired Blade], exile: [Mystical Teachings] }
