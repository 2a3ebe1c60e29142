name: Jungle Hollow enters tapped, gains 1 life and makes black or green
players:
  A:
    hand: [Jungle Hollow]
  B: {}
steps:
  - { by: A, play: Jungle Hollow }
  - resolve: all
  - expect:
      Jungle Hollow: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Jungle Hollow }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Jungle Hollow }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
