name: Sparktongue Dragon picks a target for 3 damage only after the payment
why: The payment sets off a second, reflexive trigger (CR 603.12).
players:
  A:
    battlefield: [16 Mountain]
    hand: [2 Sparktongue Dragon]
  B: {}
steps:
  - { by: A, cast: Sparktongue Dragon }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      B: { life: 20 }
  - { by: A, cast: Sparktongue Dragon }
  - resolve: top
  - resolve: top
  - { by: A, answer: true }
  - { by: A, answer: [B] }
  - expect:
      stack: 1
      B: { life: 20 }
  - resolve: all
  - expect:
      B: { life: 17 }
