name: Angelic Edict exiles a creature or an enchantment
players:
  A:
    battlefield: [10 Plains]
    hand: [Angelic Edict, Angelic Edict]
  B:
    battlefield: [Walking Corpse, Ajani's Welcome, Millstone]
steps:
  - refuse: { by: A, cast: Angelic Edict, targets: [Millstone] }
  - { by: A, cast: Angelic Edict, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Angelic Edict, targets: [Ajani's Welcome] }
  - resolve: all
  - expect:
      B: { exile: [Walking Corpse, Ajani's Welcome] }
