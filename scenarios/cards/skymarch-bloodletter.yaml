name: Skymarch Bloodletter drains one opponent for 1
players:
  A:
    battlefield: [3 Swamp]
    hand: [Skymarch Bloodletter]
  B: {}
  C: {}
steps:
  - { by: A, cast: Skymarch Bloodletter }
  - resolve: all
  - refuse: { by: A, answer: [A] }
  - { by: A, answer: [C] }
  - expect:
      A: { life: 21 }
      B: { life: 20 }
      C: { life: 19 }
      Skymarch Bloodletter: { has: [flying] }
