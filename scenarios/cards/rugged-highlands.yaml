name: Rugged Highlands enters tapped, gains 1 life and makes red or green
players:
  A:
    hand: [Rugged Highlands]
  B: {}
steps:
  - { by: A, play: Rugged Highlands }
  - resolve: all
  - expect:
      Rugged Highlands: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Rugged Highlands }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Rugged Highlands }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
