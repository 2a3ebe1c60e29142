name: Thrashing Brontodon is sacrificed to destroy an artifact or an enchantment
players:
  A:
    battlefield: [5 Forest, { card: Thrashing Brontodon, as: old }]
    hand: [{ card: Thrashing Brontodon, as: new }]
  B:
    battlefield: [Manalith, Vampiric Rites, Bear Cub]
steps:
  - { by: A, cast: new }
  - resolve: all
  - refuse: { by: A, activate: new, targets: [Bear Cub] }
  - { by: A, activate: new, targets: [Manalith] }
  - { by: A, activate: old, targets: [Vampiric Rites] }
  - resolve: all
  - expect:
      A: { graveyard: 2 }
      B: { graveyard: [Manalith, Vampiric Rites] }
