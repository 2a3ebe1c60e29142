name: Broken Wings destroys an artifact, an enchantment or a flyer
players:
  A:
    battlefield: [9 Forest]
    hand: [Broken Wings, 2 Broken Wings]
  B:
    battlefield: [Walking Corpse, Air Elemental, Millstone, Ajani's Welcome]
steps:
  - refuse: { by: A, cast: Broken Wings, targets: [Walking Corpse] }
  - { by: A, cast: Broken Wings, targets: [Air Elemental] }
  - resolve: all
  - { by: A, cast: Broken Wings, targets: [Millstone] }
  - resolve: all
  - { by: A, cast: Broken Wings, targets: [Ajani's Welcome] }
  - resolve: all
  - expect:
      B: { battlefield: [Walking Corpse] }
