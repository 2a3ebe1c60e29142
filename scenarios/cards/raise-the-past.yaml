name: Raise the Past returns your creatures of mana value 2 or less
players:
  A:
    battlefield: [4 Plains]
    hand: [Raise the Past]
    graveyard: [Bear Cub, Savannah Lions, Centaur Courser, Millstone]
  B:
    graveyard: [Walking Corpse]
steps:
  - { by: A, cast: Raise the Past }
  - resolve: all
  - expect:
      A: { battlefield: [4 Plains, Bear Cub, Savannah Lions] }
      B: { graveyard: [Walking Corpse] }
