name: Run Away Together returns two creatures of different players
players:
  A:
    battlefield: [2 Island, Bear Cub]
    hand: [Run Away Together]
  B:
    battlefield: [Centaur Courser, Walking Corpse]
steps:
  - refuse: { by: A, cast: Run Away Together, targets: [Centaur Courser, Walking Corpse] }
  - refuse: { by: A, cast: Run Away Together, targets: [Bear Cub] }
  - { by: A, cast: Run Away Together, targets: [Bear Cub, Centaur Courser] }
  - resolve: all
  - expect:
      A: { hand: [Bear Cub] }
      B: { hand: [Centaur Courser] }
---
name: Run Away Together returns the one that is left
players:
  A:
    battlefield: [2 Island, Bear Cub]
    hand: [Run Away Together]
  B:
    battlefield: [Centaur Courser, Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Run Away Together, targets: [Bear Cub, Centaur Courser] }
  - { by: B, cast: Shock, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: graveyard }
      Centaur Courser: { zone: hand }
---
name: Run Away Together does not resolve when one player has come to control both
players:
  A:
    battlefield: [2 Island, Bear Cub]
    hand: [Run Away Together]
  B:
    battlefield: [Centaur Courser, High Fae Trickster, 3 Mountain]
    hand: [Act of Treason]
steps:
  - { by: A, cast: Run Away Together, targets: [Bear Cub, Centaur Courser] }
  - { by: B, cast: Act of Treason, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield }
      Centaur Courser: { zone: battlefield }
