name: Infectious Horror's attack costs every opponent two life
players:
  A:
    battlefield: [4 Swamp]
    hand: [{ card: Infectious Horror, as: horror }]
  B: {}
  C:
    life: 20
steps:
  - { by: A, cast: horror }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { horror: B } }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 18 }
      C: { life: 18 }
