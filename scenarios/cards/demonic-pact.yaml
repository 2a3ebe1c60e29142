name: Demonic Pact goes through its modes and then loses the game
players:
  A:
    battlefield: [4 Swamp]
    hand: [Demonic Pact]
  B: {}
steps:
  - { by: A, cast: Demonic Pact }
  - resolve: all
  - advance: { step: upkeep, active: A }
  - { by: A, answer: 1 }
  - { by: A, answer: [B] }
  - resolve: all
  - expect:
      A: { life: 24 }
      B: { life: 16 }
  - advance: { step: upkeep, active: A }
  - refuse: { by: A, answer: 1 }
  - { by: A, answer: 2 }
  - resolve: all
  - expect:
      B: { hand: 0 }
  - advance: { step: upkeep, active: A }
  - { by: A, answer: 3 }
  - resolve: all
  - expect:
      A: { hand: 4 }
  - advance: { step: upkeep, active: A }
  - resolve: all
  - expect:
      winner: B
