name: Vampire Sovereign drains one opponent for 3
players:
  A:
    battlefield: [5 Swamp]
    hand: [Vampire Sovereign]
  B: {}
  C: {}
steps:
  - { by: A, cast: Vampire Sovereign }
  - resolve: all
  - refuse: { by: A, answer: [A] }
  - { by: A, answer: [B] }
  - expect:
      A: { life: 23 }
      B: { life: 17 }
      C: { life: 20 }
      Vampire Sovereign: { has: [flying] }
