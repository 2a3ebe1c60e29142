name: Naturalize destroys an artifact or an enchantment but not a plain creature
players:
  A:
    battlefield: [4 Forest]
    hand: [2 Naturalize]
  B:
    battlefield: [Manalith, Open the Graves, Centaur Courser]
steps:
  - refuse: { by: A, cast: Naturalize, targets: [Centaur Courser] }
  - { by: A, cast: Naturalize, targets: [Manalith] }
  - resolve: all
  - { by: A, cast: Naturalize, targets: [Open the Graves] }
  - resolve: all
  - expect:
      B: { graveyard: [Manalith, Open the Graves] }
