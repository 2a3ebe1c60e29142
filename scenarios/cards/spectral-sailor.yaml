name: Spectral Sailor is cast in an opponent's turn, and draws a card for four mana
turn: { active: B }
players:
  A:
    battlefield: [8 Island]
    hand: [Spectral Sailor]
  B: {}
steps:
  - { by: A, cast: Spectral Sailor }
  - resolve: all
  - { by: A, activate: Spectral Sailor }
  - resolve: all
  - expect:
      A: { hand: 1 }
      Spectral Sailor: { has: [flying], tapped: false }
  - refuse: { by: A, activate: Spectral Sailor }
