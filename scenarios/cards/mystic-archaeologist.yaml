name: Mystic Archaeologist draws two for five mana without tapping, the turn it arrives
players:
  A:
    battlefield: [11 Island]
    hand: [{ card: Mystic Archaeologist, as: wizard }]
  B: {}
steps:
  - { by: A, cast: wizard }
  - resolve: all
  - { by: A, activate: wizard }
  - resolve: all
  - expect:
      A: { hand: 2 }
      wizard: { tapped: false }
  - refuse: { by: A, activate: wizard }
