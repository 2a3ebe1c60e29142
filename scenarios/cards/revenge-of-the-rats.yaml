name: Revenge of the Rats makes a tapped Rat for each creature card in your graveyard, and has flashback
players:
  A:
    battlefield: [8 Swamp]
    hand: [Revenge of the Rats]
    graveyard: [Bear Cub, Shock]
  B:
    graveyard: [Walking Corpse]
steps:
  - { by: A, cast: Revenge of the Rats }
  - resolve: all
  - expect:
      Rat: { power: 1, toughness: 1, colors: [black], tapped: true }
  - { by: A, cast: Revenge of the Rats, method: flashback }
  - resolve: all
  - expect:
      A: { controls: { Rat: 2 }, exile: [Revenge of the Rats] }
