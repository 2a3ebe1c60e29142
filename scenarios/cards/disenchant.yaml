name: Disenchant destroys an artifact or an enchantment
players:
  A:
    battlefield: [4 Plains]
    hand: [Disenchant, Disenchant]
  B:
    battlefield: [Walking Corpse, Millstone, Ajani's Welcome]
steps:
  - refuse: { by: A, cast: Disenchant, targets: [Walking Corpse] }
  - { by: A, cast: Disenchant, targets: [Millstone] }
  - resolve: all
  - { by: A, cast: Disenchant, targets: [Ajani's Welcome] }
  - resolve: all
  - expect:
      B: { battlefield: [Walking Corpse] }
