name: Reliquary Tower taps for colourless mana and lifts only its controller's hand limit
players:
  A:
    battlefield: [Plains]
    hand: [Reliquary Tower, Shock, Millstone, 8 Forest]
  B:
    hand: [7 Island]
steps:
  - { by: A, play: Reliquary Tower }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Millstone }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      A: { hand: 9 }
  - advance: { step: upkeep, active: A }
  - { by: B, answer: [Plains] }
  - expect:
      B: { hand: 7 }
