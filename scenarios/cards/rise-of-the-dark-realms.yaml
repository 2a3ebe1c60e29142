name: Rise of the Dark Realms takes every creature card from every graveyard
players:
  A:
    battlefield: [9 Swamp]
    hand: [Rise of the Dark Realms]
    graveyard: [Bear Cub]
  B:
    graveyard: [Centaur Courser, Manalith]
steps:
  - { by: A, cast: Rise of the Dark Realms }
  - resolve: all
  - expect:
      A: { battlefield: [9 Swamp, Bear Cub, Centaur Courser] }
      B: { graveyard: [Manalith] }
