name: Millstone mills two, and milling more than is left does not lose the game
players:
  A:
    battlefield: [6 Plains]
    hand: [Millstone]
  B:
    library: [Shock, Murder, Forest, Island]
steps:
  - { by: A, cast: Millstone }
  - resolve: all
  - { by: A, activate: Millstone, targets: [B] }
  - resolve: all
  - expect:
      B: { graveyard: [Shock, Murder] }
  - refuse: { by: A, activate: Millstone, targets: [B] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Millstone, targets: [B] }
  - resolve: all
  - expect:
      B: { graveyard: [Shock, Murder, Island], library: 0, lost: false }
