name: Gallant Cavalry brings a vigilant Knight
players:
  A:
    battlefield: [4 Plains]
    hand: [Gallant Cavalry]
  B: {}
steps:
  - { by: A, cast: Gallant Cavalry }
  - resolve: all
  - expect:
      Gallant Cavalry: { has: [vigilance] }
      Knight: { controller: A, power: 2, toughness: 2, colors: [white], has: [vigilance] }
