name: Zombify returns your creature card to the battlefield
players:
  A:
    battlefield: [4 Swamp]
    hand: [Zombify]
    graveyard: [Serra Angel, Manalith]
  B:
    graveyard: [Bear Cub]
steps:
  - refuse: { by: A, cast: Zombify, targets: [Bear Cub] }
  - refuse: { by: A, cast: Zombify, targets: [Manalith] }
  - { by: A, cast: Zombify, targets: [Serra Angel] }
  - resolve: all
  - expect:
      Serra Angel: { zone: battlefield, controller: A, tapped: false }
