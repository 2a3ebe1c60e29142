name: River's Rebuke returns one player's nonland permanents to their owners
players:
  A:
    battlefield: [6 Island, Savannah Lions]
    hand: [River's Rebuke]
  B:
    battlefield: [Forest, Vine Mare, Manalith, { card: Bear Cub, owner: A }]
steps:
  - { by: A, cast: River's Rebuke, targets: [B] }
  - resolve: all
  - expect:
      B: { battlefield: [Forest], hand: [Vine Mare, Manalith] }
      A: { hand: [Bear Cub] }
