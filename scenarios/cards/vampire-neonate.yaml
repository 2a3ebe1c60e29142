name: Vampire Neonate taps to drain each opponent but gains only 1 life
players:
  A:
    battlefield: [3 Swamp]
    hand: [{ card: Vampire Neonate, as: vampire }]
  B: {}
  C: {}
steps:
  - { by: A, cast: vampire }
  - resolve: all
  - refuse: { by: A, activate: vampire }
  - advance: { step: main1, active: A }
  - { by: A, activate: vampire }
  - resolve: all
  - expect:
      A: { life: 21 }
      B: { life: 19 }
      C: { life: 19 }
      vampire: { tapped: true }
