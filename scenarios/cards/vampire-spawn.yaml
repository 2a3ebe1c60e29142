name: Vampire Spawn takes 2 life from each opponent and gains 2
players:
  A:
    battlefield: [3 Swamp]
    hand: [Vampire Spawn]
  B: {}
  C:
    life: 20
steps:
  - { by: A, cast: Vampire Spawn }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 18 }
      C: { life: 18 }
